/** The aggregations a scenario can name, with what the lab must know to draw and check them. */
@NullMarked
package swlab.engine.aggregation;

import org.jspecify.annotations.NullMarked;

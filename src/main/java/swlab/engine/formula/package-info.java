/** Aggregations typed as formulas, and the search for counterexamples to their laws. */
@NullMarked
package swlab.engine.formula;

import org.jspecify.annotations.NullMarked;

/** The code under the stopwatch: value types, aggregations, algorithms and the loop that drives them. */
@NullMarked
package swlab.feature.bench.subject;

import org.jspecify.annotations.NullMarked;

/** Benchmark results as pictures, for the screen and for files. */
@NullMarked
package swlab.feature.bench.chart;

import org.jspecify.annotations.NullMarked;

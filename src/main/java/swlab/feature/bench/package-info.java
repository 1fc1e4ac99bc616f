/** Timing experiments: what to run, running it in a child JVM, and what came out. */
@NullMarked
package swlab.feature.bench;

import org.jspecify.annotations.NullMarked;

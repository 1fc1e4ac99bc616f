/** Compares algorithms on one workload: counts their work, checks their results, and times them in a second JVM. */
@NullMarked
package swlab.feature.bench;

import org.jspecify.annotations.NullMarked;

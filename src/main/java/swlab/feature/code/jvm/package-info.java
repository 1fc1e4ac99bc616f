/** Compiles, checks, instruments and runs a user's Java. Only child processes run this code. */
@NullMarked
package swlab.feature.code.jvm;

import org.jspecify.annotations.NullMarked;

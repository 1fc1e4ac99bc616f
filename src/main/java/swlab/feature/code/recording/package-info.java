/** A run of a user's code, step by step, with the state after each step. */
@NullMarked
package swlab.feature.code.recording;

import org.jspecify.annotations.NullMarked;

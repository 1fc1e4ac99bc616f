/** The problems that a user can solve: statements, inputs, true answers and starting code. */
@NullMarked
package swlab.feature.code.problem;

import org.jspecify.annotations.NullMarked;

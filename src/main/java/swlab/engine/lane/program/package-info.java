/** The three main algorithms as whole programs in Python and in plain Java, of the kind that a student would hand in. */
@NullMarked
package swlab.engine.lane.program;

import org.jspecify.annotations.NullMarked;

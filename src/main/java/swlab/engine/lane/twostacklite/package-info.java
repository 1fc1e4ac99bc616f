/** The lane of two stacks in one ring. */
@NullMarked
package swlab.engine.lane.twostacklite;

import org.jspecify.annotations.NullMarked;

/** The monotonic deque's lane. */
@NullMarked
package swlab.engine.lane.deque;

import org.jspecify.annotations.NullMarked;

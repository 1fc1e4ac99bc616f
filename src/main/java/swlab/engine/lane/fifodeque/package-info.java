/** The lane of the monotonic deque that keeps a fifo instead of arrival numbers. */
@NullMarked
package swlab.engine.lane.fifodeque;

import org.jspecify.annotations.NullMarked;

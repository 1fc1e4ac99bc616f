/** The lane that combines the whole window every time. */
@NullMarked
package swlab.engine.lane.recompute;

import org.jspecify.annotations.NullMarked;

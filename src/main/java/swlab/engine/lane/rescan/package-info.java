/** The lane that keeps the best value and searches again when it leaves. */
@NullMarked
package swlab.engine.lane.rescan;

import org.jspecify.annotations.NullMarked;

/** What the lanes of the compensated running sums share. */
@NullMarked
package swlab.engine.lane.compensated;

import org.jspecify.annotations.NullMarked;

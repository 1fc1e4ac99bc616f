/** What the lanes with one ring of partial aggregates share. */
@NullMarked
package swlab.engine.lane.ring;

import org.jspecify.annotations.NullMarked;

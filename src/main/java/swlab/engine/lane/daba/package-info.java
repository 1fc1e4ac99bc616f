/** The DABA Lite lane. */
@NullMarked
package swlab.engine.lane.daba;

import org.jspecify.annotations.NullMarked;

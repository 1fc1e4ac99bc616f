/** The cost made visible: counts per lane, the coin balance, and inputs that hurt. */
@NullMarked
package swlab.engine.playback.cost;

import org.jspecify.annotations.NullMarked;

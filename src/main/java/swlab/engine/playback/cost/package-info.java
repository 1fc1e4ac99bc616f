/** The cost made visible: counts per lane, the coin balance, inputs that hurt, and the race. */
@NullMarked
package swlab.engine.playback.cost;

import org.jspecify.annotations.NullMarked;

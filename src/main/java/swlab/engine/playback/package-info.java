/** Runs a scenario's lanes in lock-step, and reaches any position by checkpoint and replay. */
@NullMarked
package swlab.engine.playback;

import org.jspecify.annotations.NullMarked;

/** Lays a frame out as a picture: the tape, the lanes under it, their results, and the timeline. */
@NullMarked
package swlab.engine.playback.stage;

import org.jspecify.annotations.NullMarked;

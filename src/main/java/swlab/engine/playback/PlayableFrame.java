package swlab.engine.playback;

import java.util.List;
import swlab.engine.lane.Listing;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Sketch;

/** What there is to see at one position of a {@link Playable}. The lane is the one that the viewer follows. */
public interface PlayableFrame {
    Position position();

    /** The sentence under the picture: about the line, or else about the whole operation. */
    String caption(int lane, boolean byLine);

    /** The picture in words, for a screen reader. */
    String describe();

    void draw(Sketch sketch, Rect area, ViewOptions options);

    /** How many beats the moves that lead to this picture take, on a stage with room for all of them. */
    default double beats(ViewOptions options) {
        Sketch sketch = new Sketch(1920, 1080);
        draw(sketch, sketch.area(), options);
        return sketch.motion().beats();
    }

    /** Whether the lines of this operation keep their own captions even in a step over the whole of it. */
    default boolean isToldByLine(int lane) {
        return false;
    }

    /** Returns the listing in the language wanted, or in another if it has none in that. */
    Listing listing(int lane, String language);

    /** The lines of that listing to light, counted from 0. */
    List<Integer> litLines(int lane, String language, boolean byLine);
}

package swlab.shell.ui.kit;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.ViewOptions;
import swlab.engine.playback.Playable;
import swlab.engine.playback.Position;

/**
 * What Present steps through.
 *
 * @param first the index of the slide to begin on
 * @param start where to begin within that slide
 * @param onLeave told where the talk stood when it ended
 */
public record Talk(List<Slide> slides, int first, Position start, ViewOptions options, Consumer<Ending> onLeave) {
    /** One run from beginning to end. */
    public static Talk of(Playable<?> run, Position start, ViewOptions options, Consumer<Ending> onLeave) {
        return new Talk(List.of(new Slide("", run, Position.START, run.end())), 0, start, options, onLeave);
    }

    /**
     * A stretch of a run, some words, or both.
     *
     * @param text stands above the picture, or alone if there is no run; it may have several lines, and tabs between
     *     the cells of a table
     * @param options its own, or null for those of the talk
     * @param figure an image file, shown under the text in place of a run
     */
    public record Slide(
            String text,
            @Nullable Playable<?> playback,
            Position from,
            Position to,
            @Nullable ViewOptions options,
            @Nullable Path figure) {
        /** Starts a line of the text that is code. It is a word joiner, which nothing shows or speaks. */
        public static final String CODE = "\u2060";

        public Slide(String text, @Nullable Playable<?> playback, Position from, Position to) {
            this(text, playback, from, to, null, null);
        }
    }

    /** The slide and the place within it, with that slide's bookmarks and view as they now are. */
    public record Ending(int slide, Position position, Map<Integer, String> bookmarks, ViewOptions options) {}
}

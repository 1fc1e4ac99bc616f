package swlab.shell.ui.kit;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import swlab.engine.lane.ViewOptions;
import swlab.engine.playback.Playable;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.feature.lesson.slides.Slide;
import swlab.feature.lesson.slides.SlideScene;

/**
 * What Present steps through.
 *
 * @param first the index of the slide to begin on
 * @param start where to begin within that slide
 * @param onLeave told where the talk stood when it ended
 */
public record Talk(List<Slide> slides, int first, Position start, Consumer<Ending> onLeave) {
    /** One run from beginning to end. */
    public static Talk of(Playable<?> run, Position start, ViewOptions options, Consumer<Ending> onLeave) {
        return new Talk(List.of(Slide.of(SlideScene.of(run, options, !(run instanceof Playback)))), 0, start, onLeave);
    }

    /** A lesson from one of its pages on, or from its title if that is the first. It tells the page that it ends on. */
    public static Talk ofLesson(List<Slide> slides, int page, IntConsumer onLeave) {
        int first = IntStream.range(0, slides.size())
                .filter(index -> page > 0 && slides.get(index).page() == page)
                .findFirst()
                .orElse(0);
        return new Talk(
                slides,
                first,
                Position.START,
                ending -> onLeave.accept(Math.max(0, slides.get(ending.slide()).page())));
    }

    /** The number on the last slide. */
    public int slideCount() {
        return slides.get(slides.size() - 1).number();
    }

    /** The slide and the place within it, with that slide's bookmarks and view as they now are. */
    public record Ending(int slide, Position position, Map<Integer, String> bookmarks, ViewOptions options) {}
}

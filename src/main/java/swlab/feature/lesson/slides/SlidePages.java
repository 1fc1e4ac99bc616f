package swlab.feature.lesson.slides;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.PlayableFrame;
import swlab.engine.playback.Position;
import swlab.engine.playback.stage.Poster;
import swlab.feature.code.picture.CodeRun;
import swlab.feature.code.problem.Language;
import swlab.feature.lesson.Lesson;

/** A lesson's slides as pages. Text that only builds up comes at once, and each click that moves the picture is a page. */
public final class SlidePages {
    private record View(Slide slide, Position position, String outline) {}

    private SlidePages() {}

    /** Runs the lesson now, and draws each page when it is asked for. The speaker's notes are left out. */
    public static Stream<SlidePage> of(Lesson lesson, double width, double height) {
        List<Slide> slides = LessonSlides.of(lesson, Language.JAVA);
        List<View> views = new ArrayList<>();
        for (int i = 0; i < slides.size(); i++) {
            Slide slide = slides.get(i);
            if (i + 1 == slides.size() || !isOnlyExtendedBy(slide, slides.get(i + 1))) {
                for (Position position : positions(slide)) {
                    boolean opens = views.isEmpty()
                            || views.get(views.size() - 1).slide().page() != slide.page();
                    views.add(new View(slide, position, opens ? slide.heading() : ""));
                }
            }
        }
        int count = slides.get(slides.size() - 1).number();
        return views.stream().map(view -> draw(view, count, width, height));
    }

    /** A question needs a page without its answer. */
    private static boolean isOnlyExtendedBy(Slide slide, Slide next) {
        SlideScene scene = slide.scene();
        SlideScene later = next.scene();
        return slide.number() == next.number()
                && next.rows().subList(slide.shown(), next.shown()).stream()
                        .noneMatch(row -> row.kind() == SlideRow.Kind.ANSWER)
                && (scene == null
                        || (later != null && !scene.moves() && scene.to().equals(later.from())));
    }

    private static List<Position> positions(Slide slide) {
        SlideScene scene = slide.scene();
        if (scene == null) {
            return List.of(Position.START);
        }
        List<Position> positions = new ArrayList<>(List.of(scene.from()));
        for (Position at = scene.from(); at.compareTo(scene.to()) < 0; positions.add(at)) {
            at = scene.byLine() ? scene.run().next(at) : scene.stopAfter(at);
        }
        return positions;
    }

    private static SlidePage draw(View view, int count, double width, double height) {
        Slide slide = view.slide();
        Sketch sketch = new Sketch(width, height);
        SlideWords.draw(sketch.part("words", sketch.area()), slide, count, width, height);
        double unit = SlideWords.unit(width, height);
        Rect rest = Rect.between(0, SlideWords.height(slide, width, height), width, height);
        SlideScene scene = slide.scene();
        if (scene != null) {
            PlayableFrame frame = scene.run().frame(view.position());
            double size = SlideWords.CAPTION_SIZE * unit;
            Rect caption = new Rect(0, height - 2.9 * size, width, 2.7 * size).inset(20 * unit, 0);
            Rect stage = Rect.between(0, rest.y(), width, caption.y());
            if (scene.showsCode() && scene.run() instanceof CodeRun) {
                stage = Poster.listing(frame, sketch, stage.inset(4, 0), 20 * unit);
            }
            frame.draw(sketch, stage, scene.options().withLarge(true));
            if (!scene.options().hideResult()) {
                Poster.caption(
                        sketch,
                        caption,
                        frame.caption(0, scene.byLine() || view.position().step() > 0),
                        size);
            }
        }
        return new SlidePage(sketch.finish(), slide.figure(), rest.inset(20 * unit, 20 * unit), view.outline());
    }
}

package swlab.engine.playback.stage;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;
import swlab.engine.playback.Frame;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Playable;
import swlab.engine.playback.PlayableFrame;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.Messages;

/** A frame that stands on its own, for a file or a slide: title, stage, caption and timeline. */
public final class Poster {
    /** Smaller posters are laid out at this size and scaled down. */
    public static final double LEAST_WIDTH = 720;

    public static final double LEAST_HEIGHT = 540;

    private static final double LEAST_WIDTH_WITH_CODE = 960;
    private static final Pattern OPERATOR = Pattern.compile(" ([+−=·⊕→]) ");
    private static final Pattern IN_TUPLE = Pattern.compile(", (?=[^()]*\\))");
    private static final Messages TEXT = Messages.of(Poster.class);

    private Poster() {}

    /** The code is that of one of the frame's lanes, or none. It is left out of a narrow poster. */
    public static Picture draw(
            Frame frame,
            ViewOptions options,
            String caption,
            @Nullable LaneFrame<?> code,
            BitSet disagreements,
            double width,
            double height) {
        Sketch sketch = new Sketch(width, height);
        Scenario scenario = frame.playback().scenario();
        String settings = TEXT.get(
                "poster",
                frame.playback().aggregation().title(),
                scenario.window().text(),
                Messages.count(frame.position().operation()),
                Messages.count(frame.playback().operations().count()));
        double unit = unit(sketch);
        Rect page = page(sketch);
        Rect timeline = new Rect(page.x(), page.bottom() - 54 * unit, page.width(), 54 * unit);
        boolean cost = options.cost() || options.stageOf(scenario).isAboutCost();
        boolean named = cost || frame.lanes().size() > 1;
        double text = 12 * Math.max(1, unit);
        Rect middle = surround(sketch, scenario.title(), settings, caption, timeline.y());
        if (code != null && width >= LEAST_WIDTH_WITH_CODE) {
            middle = CodePicture.draw(
                    frame, code, sketch, Rect.between(0, middle.y(), page.right(), middle.bottom()), 15 * unit);
        }
        Stage.draw(frame, options, sketch, middle);
        Rect bars = Rect.between(timeline.x(), timeline.y(), timeline.right(), timeline.bottom() - (named ? text : 0));
        Timeline costs = new Timeline(frame.playback(), options.lane(), disagreements, bars, text, cost);
        costs.draw(sketch, frame.position());
        if (named) {
            sketch.label(
                    "legend",
                    new Rect(bars.x(), bars.bottom() + 1, bars.width(), text * 1.2),
                    Pen.sans(text, Role.MUTED),
                    costs.legend(frame.position()));
        }
        return sketch.finish();
    }

    /** For a run that is not a scenario's. It has no timeline of costs, and its code is shown wherever there is room. */
    public static Picture draw(Playable<?> run, PlayableFrame frame, ViewOptions options, double width, double height) {
        Sketch sketch = new Sketch(width, height);
        Rect page = page(sketch);
        Rect middle = surround(sketch, run.title(), run.subtitle(), frame.caption(0, true), page.bottom());
        if (width >= LEAST_WIDTH_WITH_CODE) {
            Rect room = Rect.between(0, middle.y(), page.right(), middle.bottom());
            middle = CodePicture.draw(frame, sketch, room, 16 * unit(sketch));
        }
        frame.draw(sketch, middle, options);
        return sketch.finish();
    }

    /** Puts a recorded run's listing at the right of an area, and returns what is left. */
    public static Rect listing(PlayableFrame frame, Sketch sketch, Rect area, double size) {
        return CodePicture.draw(frame, sketch.readableFrom(size), area, size);
    }

    /** Writes the head, and the caption just above a height. Returns the room between them. */
    private static Rect surround(Sketch sketch, String title, String settings, String caption, double bottom) {
        double unit = unit(sketch);
        Rect page = page(sketch);
        Rect head = new Rect(page.x(), page.y(), page.width(), 34 * unit);
        Pen small = Pen.sans(14 * unit, Role.MUTED).right();
        double split = head.right() - Math.min(head.width() * 0.6, small.width(settings) + 2);
        sketch.label("settings", Rect.between(split, head.y(), head.right(), head.bottom()), small, settings);
        sketch.label(
                "title",
                Rect.between(head.x(), head.y(), split - 16, head.bottom()),
                Pen.bold(19 * unit, Role.PLAIN),
                title);
        Rect words = new Rect(page.x(), bottom - 62 * unit, page.width(), 60 * unit);
        sketch.line(
                "rule", page.x(), words.y() - 3 * unit, page.right(), words.y() - 3 * unit, Role.RULE, Stroke.SOLID);
        caption(sketch, words, caption, 20 * unit);
        return Rect.between(0, head.bottom(), sketch.area().width(), words.y() - 8 * unit);
    }

    private static double unit(Sketch sketch) {
        return Math.max(
                0.92, Math.min(sketch.area().width() / 1280, sketch.area().height() / 720));
    }

    private static Rect page(Sketch sketch) {
        return sketch.area().inset(Math.min(24, sketch.area().width() * 0.02), 8 * unit(sketch));
    }

    /** A sentence wrapped to a place, in smaller type if it is long. */
    public static void caption(Sketch sketch, Rect place, String caption, double size) {
        Pen pen = Pen.sans(size, Role.PLAIN);
        List<String> lines = wrap(caption, pen, place.width());
        while (lines.size() * pen.size() * 1.3 > place.height() && pen.size() >= Fit.SMALLEST + 1) {
            pen = pen.sized(pen.size() - 1);
            lines = wrap(caption, pen, place.width());
        }
        double pitch = pen.size() * 1.3;
        int count = Math.min(lines.size(), (int) (place.height() / pitch));
        for (int i = 0; i < count; i++) {
            sketch.text("caption" + i, place.x(), place.centerY() + (i - (count - 1) / 2.0) * pitch, lines.get(i), pen);
        }
    }

    /** An equation stays on one line, unless it is longer than a line. */
    private static List<String> wrap(String caption, Pen pen, double width) {
        String tied = IN_TUPLE.matcher(OPERATOR.matcher(caption).replaceAll("\u00a0$1\u00a0"))
                .replaceAll(",\u00a0");
        List<String> lines = Fit.wrap(tied, pen, width);
        return lines.stream().anyMatch(line -> line.endsWith("…"))
                ? Fit.wrap(caption, pen, width)
                : lines.stream().map(line -> line.replace('\u00a0', ' ')).toList();
    }
}

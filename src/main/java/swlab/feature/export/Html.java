package swlab.feature.export;

import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import swlab.engine.lane.Listing;
import swlab.engine.picture.Palette;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Role;
import swlab.engine.picture.Shape;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Tween;
import swlab.engine.playback.Frame;
import swlab.engine.playback.PlayableFrame;
import swlab.engine.playback.Position;
import swlab.engine.text.Messages;
import swlab.engine.text.Resources;
import swlab.engine.value.Digits;

/** One web page that steps through a run, with its script, style and pictures inside it. */
final class Html {
    private static final Messages TEXT = Messages.of(Html.class);
    private static final Pattern SLOT = Pattern.compile("\\{\\{([\\w.]+)}}");

    /**
     * The stage gets this share of the page. The title, caption and controls take the rest of the height, and the code
     * the rest of the width.
     */
    private static final double STAGE_SHARE = 0.78;

    /** A phone gets a stage of about its own size for each way it is held, or its labels would be a few pixels high. */
    private static final double UPRIGHT_WIDTH = 400;

    private static final double SIDEWAYS_WIDTH = 740;

    /** What a phone held sideways leaves above the caption. A chart or two lanes fit in it, and more lanes scroll. */
    private static final double SIDEWAYS_HEIGHT = 330;

    private record Layout(double width, double height) {
        String viewBox() {
            return "0 0 " + Digits.of(width) + " " + Digits.of(height);
        }
    }

    private final Storyboard board;
    private final Palette palette;
    private final List<Layout> layouts;

    /** Most shapes last for many steps, so each is stored once and steps list their numbers. */
    private final Map<Shape, Integer> shapes = new LinkedHashMap<>();

    /** Many shapes fade or travel alike, so their keyframes are numbered too. */
    private final Map<List<Integer>, Integer> paths = new LinkedHashMap<>();

    /** The last step's picture in each layout. */
    private final Map<Layout, Picture> shown = new HashMap<>();

    private Html(Storyboard board) {
        Size size = board.settings().size();
        this.board = board;
        this.palette = board.settings().palette();
        this.layouts = List.of(
                new Layout(
                        Math.rint(size.width()
                                / size.scale()
                                * (board.settings().span().byLine() ? STAGE_SHARE : 1)),
                        Math.rint(size.height() / size.scale() * STAGE_SHARE)),
                new Layout(UPRIGHT_WIDTH, 300 + 100 * board.playback().laneCount()),
                new Layout(SIDEWAYS_WIDTH, sidewaysHeight(board)));
    }

    private static double sidewaysHeight(Storyboard board) {
        int lanes = board.playback().laneCount();
        return lanes <= 2 || board.showsChart() ? SIDEWAYS_HEIGHT : 200 + 100 * Math.min(3, lanes);
    }

    static void write(Storyboard board, OutputStream out) throws IOException {
        out.write(new Html(board).page().getBytes(StandardCharsets.UTF_8));
    }

    private String page() {
        Map<String, String> slots = Map.of(
                "language", Messages.language().toLanguageTag(),
                "title", Svg.escape(Storyboard.title(board.playback())),
                "subtitle", Svg.escape(Storyboard.subtitle(board.playback())),
                "viewBox", layouts.get(0).viewBox(),
                "colours", colours(),
                "style", Resources.text(Html.class, "page.css"),
                "script", Resources.text(Html.class, "page.js"),
                "run", run());
        // In one pass, so that nothing a user wrote is taken for a slot.
        return SLOT.matcher(Resources.text(Html.class, "page.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(
                        slots.containsKey(slot.group(1))
                                ? slots.get(slot.group(1))
                                : Svg.escape(TEXT.get(slot.group(1)))));
    }

    private String colours() {
        return "color-scheme:%s;--paper:%s;--ink:%s;--muted:%s;--rule:%s;--accent:%s;--lit:%s;--wash:%s"
                .formatted(
                        palette == Palette.LIGHT ? "light" : "dark",
                        Palette.hex(palette.paper()),
                        Palette.hex(palette.ink(Role.PLAIN)),
                        Palette.hex(palette.ink(Role.MUTED)),
                        Palette.hex(palette.ink(Role.RULE)),
                        Palette.hex(palette.ink(Role.OLDER)),
                        Palette.hex(palette.tint(Role.OLDER)),
                        Palette.hex(palette.tint(Role.PLAIN)));
    }

    private String run() {
        PlayableFrame start = board.playback().frame(Position.START);
        List<Listing> listings = start instanceof Frame frame
                ? frame.lanes().stream()
                        .map(lane -> lane.listing(Listing.PSEUDOCODE))
                        .toList()
                : List.of(start.listing(0, Listing.PSEUDOCODE));
        List<Object> steps = new ArrayList<>();
        for (int index = 0; index < board.count(); index++) {
            for (Storyboard.Shot shot : board.shots(index)) {
                steps.add(step(shot));
            }
        }
        Map<String, Object> run = new TreeMap<>(Map.of(
                "steps",
                steps,
                "shapes",
                shapes.keySet().stream().map(shape -> Svg.of(shape, palette)).toList(),
                "paths",
                paths.keySet(),
                "viewBoxes",
                layouts.stream().map(Layout::viewBox).toList(),
                "code",
                board.settings().span().byLine()
                        ? listings.stream().map(Listing::lines).toList()
                        : List.of()));
        StringWriter json = new StringWriter();
        Json.write(run, json);
        // Only these two can end a script element or hide its end.
        return json.toString().replace("</", "<\\/").replace("<!", "\\u003c!");
    }

    private Map<String, Object> step(Storyboard.Shot shot) {
        PlayableFrame frame = shot.frame();
        int lane = frame instanceof Frame lanes
                ? lanes.lanes().indexOf(lanes.speaker(board.settings().lane()))
                : 0;
        return new TreeMap<>(Map.of(
                "pictures",
                layouts.stream().map(layout -> picture(frame, layout)).toList(),
                "caption",
                shot.caption(),
                "passing",
                shot.passing(),
                "beat",
                shot.beatMillis(),
                "description",
                frame.describe(),
                "place",
                place(frame),
                "done",
                frame.position().step() == 0,
                "rest",
                shot.restMillis(),
                "lane",
                lane,
                "lines",
                frame.litLines(board.settings().lane(), Listing.PSEUDOCODE, true)));
    }

    private String place(PlayableFrame frame) {
        int operation = frame.position().operation();
        int count = board.playback().end().done();
        if (!(frame instanceof Frame)) {
            return TEXT.get("page.step", operation, count);
        }
        if (!board.settings().span().byLine() || operation == 0) {
            return TEXT.get("page.place", operation, count);
        }
        int steps = board.playback().steps(operation);
        int step = frame.position().step();
        return TEXT.get("page.placeWithin", operation, count, step == 0 ? steps : step, steps);
    }

    /**
     * Returns the shapes at rest and the moves that lead to them. A move is a shape's number, perhaps with that of its
     * path.
     */
    private Map<String, Object> picture(PlayableFrame frame, Layout layout) {
        Sketch sketch = new Sketch(layout.width(), layout.height());
        frame.draw(sketch, sketch.area(), board.settings().view());
        Picture picture = sketch.finish();
        Picture before = shown.getOrDefault(layout, picture);
        shown.put(layout, picture);
        List<Object> move = new ArrayList<>();
        for (Keyframes.Path path : Keyframes.between(before, picture)) {
            int shape = number(path.shape(), shapes);
            move.add(path.keys().isEmpty() ? shape : List.of(shape, number(path.keys(), paths)));
        }
        return new TreeMap<>(Map.of(
                "shapes",
                picture.shapes().stream().map(shape -> number(shape, shapes)).toList(),
                "move",
                move,
                "beats",
                Tween.motion(before, picture).beats()));
    }

    private static <T> int number(T item, Map<T, Integer> numbers) {
        return numbers.computeIfAbsent(item, unused -> numbers.size());
    }
}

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
import swlab.engine.picture.Parts;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Shape;
import swlab.engine.playback.Frame;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.Position;
import swlab.engine.playback.stage.Stage;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.feature.files.TextFile;

/** One web page that steps through a run, with its script, style and pictures inside it. */
final class Html {
    private static final Messages TEXT = Messages.of(Html.class);
    private static final Pattern SLOT = Pattern.compile("\\{\\{([\\w.]+)}}");

    /** The page's own title, caption and controls take the rest of the height, and the code the rest of the width. */
    private static final double STAGE_SHARE = 0.78;

    /** A phone held upright gets a stage of its own, or its labels would be a few pixels high. */
    private static final double NARROW_WIDTH = 480;

    private record Layout(double width, double height) {
        String viewBox() {
            return "0 0 " + Digits.of(width) + " " + Digits.of(height);
        }
    }

    private final Storyboard board;
    private final Palette palette;
    private final List<Layout> layouts;

    /** Most shapes last for many steps, so each is stored once and steps list their numbers. */
    private final Map<List<Object>, Integer> shapes = new LinkedHashMap<>();

    private final Map<String, Integer> keys = new HashMap<>();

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
                new Layout(NARROW_WIDTH, 300 + 80 * board.playback().tracks().size()));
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
                "style", TextFile.resource(Html.class, "page.css"),
                "script", TextFile.resource(Html.class, "page.js"),
                "run", run());
        // In one pass, so that nothing a user wrote is taken for a slot.
        return SLOT.matcher(TextFile.resource(Html.class, "page.html"))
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
        List<Listing> listings = board.playback().frame(Position.START).lanes().stream()
                .map(lane -> Listing.pseudocode(lane.algorithm(), lane.moment().words()))
                .toList();
        List<Object> steps = new ArrayList<>();
        for (int index = 0; index < board.count(); index++) {
            steps.add(step(board.frame(index), listings));
        }
        Map<String, Object> run = new TreeMap<>(Map.of(
                "steps",
                steps,
                "shapes",
                shapes.keySet(),
                "viewBoxes",
                layouts.stream().map(Layout::viewBox).toList(),
                "motion",
                board.motionMillis(),
                "code",
                board.settings().span().byLine()
                        ? listings.stream().map(Listing::lines).toList()
                        : List.of()));
        StringWriter json = new StringWriter();
        Json.write(run, json);
        // Only these two can end a script element or hide its end.
        return json.toString().replace("</", "<\\/").replace("<!", "\\u003c!");
    }

    private Map<String, Object> step(Frame frame, List<Listing> listings) {
        LaneFrame<?, ?> speaker = frame.speaker(board.settings().lane());
        int lane = frame.lanes().indexOf(speaker);
        return new TreeMap<>(Map.of(
                "pictures",
                        layouts.stream().map(layout -> numbers(frame, layout)).toList(),
                "caption", board.caption(frame),
                "description", frame.describe(),
                "place", place(frame),
                "done", frame.position().step() == 0,
                "rest", board.restMillis(frame),
                "lane", lane,
                "lines", listings.get(lane).linesOf(speaker.step())));
    }

    private String place(Frame frame) {
        int operation = frame.position().operation();
        int count = frame.playback().operations().count();
        if (!board.settings().span().byLine() || operation == 0) {
            return TEXT.get("page.place", operation, count);
        }
        int steps = frame.playback().steps(operation);
        int step = frame.position().step();
        return TEXT.get("page.placeWithin", operation, count, step == 0 ? steps : step, steps);
    }

    private List<Integer> numbers(Frame frame, Layout layout) {
        Picture picture = Stage.draw(frame, board.settings().view(), layout.width(), layout.height());
        Map<String, Shape> byKey = picture.byKey();
        return picture.shapes().stream()
                .map(shape -> number(shape, picture, byKey))
                .toList();
    }

    /** In the order that page.js unpacks. */
    private int number(Shape shape, Picture picture, Map<String, Shape> byKey) {
        Rect bounds = shape.bounds();
        Shape.Box box = Parts.boxOf(shape, byKey);
        List<Object> entry = List.of(
                Svg.of(shape, palette),
                key(shape.key()),
                key(picture.origins().getOrDefault(shape.key(), "")),
                key(box == null ? "" : box.key()),
                shape instanceof Shape.Line,
                Math.rint(bounds.centerX()),
                Math.rint(bounds.centerY()),
                shape instanceof Shape.Box ? Math.rint(bounds.width()) : 0,
                shape instanceof Shape.Box ? Math.rint(bounds.height()) : 0);
        return shapes.computeIfAbsent(entry, unused -> shapes.size());
    }

    private int key(String name) {
        return keys.computeIfAbsent(name, unused -> keys.size());
    }
}

package swlab.engine.playback.stage;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import swlab.engine.lane.CodeLines;
import swlab.engine.lane.Listing;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.Frame;
import swlab.engine.playback.LaneFrame;
import swlab.engine.playback.PlayableFrame;

/** A lane's pseudocode with its current line lit, for a picture that has no code panel beside it. */
final class CodePicture {
    private static final double LINE = 1.35;
    private static final double PADDING = 10;
    private static final double MOST_OF_WIDTH = 0.34;

    private static final double MOST_OF_WIDTH_FOR_OWN = 0.44;

    private static final double LEAST_SHARE = 0.8;

    /** A line of the listing, or a part of one that was broken. */
    private record Row(int line, String text) {}

    private record Choice(String id, Listing listing, List<Integer> lit) {}

    private CodePicture() {}

    /** Takes the right side of an area, and returns what is left. That is the same whichever lane speaks. */
    static Rect draw(Frame frame, LaneFrame<?> speaker, Sketch sketch, Rect area, double largest) {
        List<Listing> all = frame.lanes().stream().map(CodePicture::listing).toList();
        Listing listing = listing(speaker);
        Choice choice = new Choice(speaker.algorithm().id(), listing, listing.linesOf(speaker.stepName()));
        return draw(all, choice, MOST_OF_WIDTH, sketch, area, largest);
    }

    /** As the other, for a run of one listing. It gets more room, because people write long lines. */
    static Rect draw(PlayableFrame frame, Sketch sketch, Rect area, double largest) {
        Listing listing = frame.listing(0, Listing.PSEUDOCODE);
        Choice choice = new Choice("", listing, frame.litLines(0, Listing.PSEUDOCODE, true));
        return draw(List.of(listing), choice, MOST_OF_WIDTH_FOR_OWN, sketch, area, largest);
    }

    private static Rect draw(List<Listing> all, Choice shown, double share, Sketch sketch, Rect area, double largest) {
        double widest = all.stream()
                .flatMap(listing -> listing.lines().stream())
                .mapToDouble(Pen.mono(1, Role.PLAIN)::width)
                .max()
                .orElse(1);
        double room = area.width() * share - 2 * PADDING;
        // Long lines are broken rather than made too small for whoever reads the picture.
        double least = Math.max(sketch.least(), largest * LEAST_SHARE);
        Pen pen = Pen.mono(Math.max(least, Math.min(largest, room / widest)), Role.PLAIN);
        double width = Math.min(room, widest * pen.size()) + 2 * PADDING;
        double pitch = pen.size() * LINE;

        Listing listing = shown.listing();
        List<Integer> lit = shown.lit();
        List<Row> rows = rows(listing, (int) (room / pen.width("0") + 0.01));
        int count = Math.min(rows.size(), (int) ((area.height() - 2 * PADDING) / pitch));
        int firstLit = lit.isEmpty() ? 0 : rows.stream().map(Row::line).toList().indexOf(lit.get(0));
        int first = Math.max(0, Math.min(rows.size() - count, firstLit - count / 2));
        Rect panel = new Rect(area.right() - width, area.y(), width, count * pitch + 2 * PADDING);
        sketch.box("code", panel, Role.PLAIN, Look.WASH);
        for (int index = first; index < first + count; index++) {
            Row row = rows.get(index);
            Rect place = new Rect(panel.x(), panel.y() + PADDING + (index - first) * pitch, width, pitch);
            // Keyed by place, so that nothing glides through the text when the listing scrolls.
            String key = "code" + shown.id() + first + ":" + index;
            if (lit.contains(row.line())) {
                sketch.box(key + "lit", place.inset(3, 0), Role.OLDER, Look.WASH);
            }
            if (listing.changed().contains(row.line())) {
                sketch.box(key + "changed", place.inset(2, 0), Role.WRONG, Look.FRAME);
            }
            boolean cut = (index == first && first > 0) || (index == first + count - 1 && index < rows.size() - 1);
            String text = cut && !lit.contains(row.line()) ? "…" : row.text();
            double indent = pen.width(text) - pen.width(text.stripLeading());
            if (!text.isBlank()) {
                sketch.label(
                        key,
                        Rect.between(place.x() + PADDING + indent, place.y(), place.right() - 5, place.bottom()),
                        pen,
                        text.strip());
            }
        }
        return Rect.between(area.x(), area.y(), panel.x(), area.bottom());
    }

    private static List<Row> rows(Listing listing, int columns) {
        List<String> lines = CodeLines.fitted(listing.lines(), columns);
        return IntStream.range(0, lines.size())
                .boxed()
                .flatMap(line -> Stream.of(lines.get(line).split("\n", -1)).map(text -> new Row(line, text)))
                .toList();
    }

    private static Listing listing(LaneFrame<?> lane) {
        return lane.listing(Listing.PSEUDOCODE);
    }
}

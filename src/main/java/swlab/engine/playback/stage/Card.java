package swlab.engine.playback.stage;

import java.util.List;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Sizes;
import swlab.engine.picture.Face;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.Frame;
import swlab.engine.playback.LaneFrame;

/**
 * A lane's name, one large figure and a remark, beside a chart.
 *
 * @param wrongFrom the index from which the figure's digits are marked as wrong, or -1
 * @param remarks from the fullest wording to the shortest
 */
record Card(String title, String figure, Role role, int wrongFrom, List<String> remarks) {
    static Card ofResult(Frame frame, LaneFrame<?> lane, boolean hidden) {
        String title = lane.run().title();
        if (hidden || !lane.done() || lane.isBroken()) {
            return new Card(title, "?", Role.MUTED, -1, List.of());
        }
        Ruling ruling = Ruling.on(frame, lane);
        return new Card(
                title, AggregateFormatter.result(lane.result()), ruling.role(), ruling.wrongFrom(), ruling.texts());
    }

    /** The method is a few words under the title, left out if the card is low. */
    void draw(Sketch sketch, Sizes sizes, String method, String about) {
        Rect box = sketch.area();
        sketch.box("card", box, role, Look.STRONG);
        sketch.spot("card", box, about);
        Rect inner = box.inset(8, 3);
        double line = Math.min(sizes.line() * 1.25, inner.height() * 0.29);
        Pen small = Pen.sans(sizes.small(), Role.PLAIN).centered();
        List<String> words = method.isEmpty() ? List.of() : Fit.wrap(method, small, inner.width());
        double pitch = small.size() * 1.2;
        double under =
                inner.height() >= 2 * line + words.size() * pitch + sizes.digit() * 1.2 ? words.size() * pitch : 0;
        double height = Math.min(sizes.digit() * 2.1, inner.height() - 2 * line - under);
        double top = inner.centerY() - (height - under) / 2;
        for (int i = 0; under > 0 && i < words.size(); i++) {
            sketch.text("method" + i, inner.centerX(), top - under + (i + 0.5) * pitch, words.get(i), small);
        }
        sketch.label(
                "title",
                new Rect(inner.x(), top - under - line, inner.width(), line),
                Pen.bold(sizes.small() * 1.2, role).centered(),
                title);
        Pen pen = Pen.mono(
                        Math.min(height * 0.9, inner.width() / Face.MONO.width(figure, 1)),
                        wrongFrom > 0 ? Role.PLAIN : role)
                .centered();
        if (pen.size() >= Fit.SMALLEST) {
            sketch.marked("figure", inner.centerX(), top + height / 2, figure, pen, wrongFrom > 0 ? wrongFrom : -1);
        } else {
            sketch.label("figure", new Rect(inner.x(), top, inner.width(), height), pen, figure);
        }
        if (!remarks.isEmpty()) {
            sketch.label(
                    "verdict",
                    new Rect(inner.x(), top + height, inner.width(), line),
                    Pen.sans(sizes.small() * 1.15, role).centered(),
                    small.firstThatFits(inner.width(), remarks));
        }
    }
}

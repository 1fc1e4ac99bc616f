package swlab.engine.playback.stage;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;
import swlab.engine.playback.Breakdown;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Run;
import swlab.engine.text.Messages;

/**
 * Each operation's cost in one lane as a bar: the push or pop below, its eval above. Flips carry a mark, and so do the
 * operations with a wrong result. A long run is drawn in buckets, each as high as its costliest operation.
 */
public record Timeline(
        Playback playback, int lane, BitSet disagreements, Rect area, double textSize, boolean aboutCost) {
    private static final Messages TEXT = Messages.of(Timeline.class);
    private static final int MOST_BARS = 160;

    /** The rest between operations nearest to an x. */
    public Position positionAt(double x) {
        int count = playback.operations().count();
        return Position.after((int) Math.max(
                0, Math.min(count, Math.ceil((x - area.x()) / area.width() * count - 0.15))));
    }

    public void draw(Sketch whole, Position position) {
        Sketch sketch = whole.part("timeline", area);
        int count = playback.operations().count();

        int bars = Math.min(count, Math.min(MOST_BARS, (int) (area.width() / 5)));
        double floor = area.bottom() - 7;
        double room = floor - area.y() - textSize - 4;
        List<CostBar> costs = CostBar.of(playback.runs().get(lane), playback.operations(), bars);
        double tallest = Math.max(
                3,
                costs.stream()
                        .mapToInt(cost -> cost.work() + (aboutCost ? cost.eval() : 0))
                        .max()
                        .orElse(0));
        double pitch = area.width() / Math.max(1, bars);
        double gap = Math.min(4, pitch * 0.15);
        List<Point> flips = new ArrayList<>();
        for (int bar = 0; bar < bars; bar++) {
            CostBar cost = costs.get(bar);
            Role role = cost.from() > position.operation() ? Role.RULE : cost.flip() ? Role.NEWER : Role.OLDER;
            double height = Math.max(1.5, room * cost.work() / tallest);
            Rect update = new Rect(area.x() + bar * pitch, floor - height, pitch - gap, height);
            double evalHeight = aboutCost ? room * cost.eval() / tallest : 0;
            sketch.box("work" + bar, update, role, Look.SOLID);
            if (evalHeight >= 1) {
                sketch.box(
                        "eval" + bar,
                        new Rect(update.x(), update.y() - evalHeight, update.width(), evalHeight),
                        role,
                        pitch > 12 ? Look.TINT : Look.WASH);
            }
            if (cost.flip()) {
                flips.add(new Point(update.centerX(), update.y() - evalHeight));
            }
            if (!disagreements.get(cost.from(), cost.to() + 1).isEmpty()) {
                sketch.box("differs" + bar, new Rect(update.x(), floor + 3, update.width(), 3), Role.WRONG, Look.SOLID);
            }
            sketch.spot("bar" + bar, new Rect(update.x(), area.y(), pitch, area.height()), cost.tooltip());
        }
        playback.runs().forEach(run -> markFirstFault(sketch, run));
        double progress = position.done()
                + (position.step() == 0 ? 0 : (double) position.step() / playback.steps(position.operation()));
        // In whole hundredths of a pixel, so that a step too small to see needs no painting.
        double x =
                area.x() + Math.rint(100 * Math.max(0, area.width() * progress / Math.max(1, count) - gap / 2)) / 100;
        double cursorTop = area.y() + textSize * 0.9;

        String name = playback.runs().get(lane).algorithm().flipName();
        Pen pen = Pen.sans(textSize, Role.NEWER).centered();
        boolean spacious = pitch * bars > 4 * textSize * flips.size();
        for (int i = 0; i < flips.size(); i++) {
            Point top = flips.get(i);
            if (!spacious || !sketch.note("flip" + i, top.x(), top.y() - textSize * 0.62, name, pen)) {
                sketch.dot("flip" + i + "/dot", top.x(), top.y() - 4, Math.min(2.5, pitch * 0.4), Role.NEWER);
            } else if (Math.abs(x - top.x()) < pen.width(name) / 2 + 2) {
                cursorTop = top.y();
            }
        }
        sketch.line(
                "cursor", Role.PLAIN, 2.2, Stroke.SOLID, List.of(new Point(x, cursorTop), new Point(x, area.bottom())));
    }

    /** Says where the run is and whose bars these are. It speaks of cost only when that is the subject. */
    public String legend(Position position) {
        StringJoiner legend = new StringJoiner(" · ")
                .add(TEXT.get(
                        "timeline",
                        Messages.count(position.operation()),
                        Messages.count(playback.operations().count())));
        if (aboutCost || playback.runs().size() > 1) {
            legend.add(TEXT.get(
                    aboutCost ? "timeline.cost" : "timeline.whose",
                    playback.runs().get(lane).title()));
        }
        if (!disagreements.isEmpty()) {
            legend.add(TEXT.get("timeline.differs"));
        }
        return legend.toString();
    }

    /** Says only whose bars these are. */
    public static String whose(Run<?> run) {
        return TEXT.get("timeline.whose", run.title());
    }

    /** A red dot where a lane first gives a wrong result or, before that, breaks down. */
    private void markFirstFault(Sketch sketch, Run<?> run) {
        Breakdown<?> breakdown = run.breakdown();
        int operation = run.firstWrong() > 0 || breakdown == null ? run.firstWrong() : breakdown.operation();
        if (operation > 0) {
            String key = "wrong" + run.algorithm().id();
            double x = area.x()
                    + area.width() * (operation - 0.5) / playback.operations().count();
            sketch.dot(key, Math.max(area.x() + 4, Math.min(area.right() - 4, x)), area.bottom() - 4, 4, Role.WRONG);
            sketch.spot(
                    key,
                    new Rect(x - 6, area.y(), 12, area.height()),
                    TEXT.get("timeline.fault", run.title(), Messages.count(operation)));
        }
    }
}

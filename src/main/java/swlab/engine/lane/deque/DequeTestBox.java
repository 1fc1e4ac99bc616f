package swlab.engine.lane.deque;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Step;
import swlab.engine.picture.Cell;
import swlab.engine.picture.Face;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Look;
import swlab.engine.picture.Motion.Cue;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Route;
import swlab.engine.picture.Sketch;
import swlab.engine.text.Messages;
import swlab.engine.value.Cut;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/**
 * The test at one end of the deque, with its real numbers and what the algorithm made of it: "back 3 &lt; new 5 → drop 3".
 * The sign says how the two numbers really compare, so it stays true in a faulty version.
 */
final class DequeTestBox<A> {
    private static final Messages TEXT = Messages.of(DequeTestBox.class);
    private static final double FLIGHT = 0.9;
    static final int LONGEST = 12;

    private final DequeScene<A> scene;
    private final Step<A> step;
    private final LaneView<A> view;
    private final Sketch sketch;
    private final Rect row;
    private final Element entry;
    private final String key;
    private double x;
    private double now;

    DequeTestBox(DequeScene<A> scene, LaneView<A> view, Rect row, Element entry) {
        this.scene = scene;
        this.step = scene.step();
        this.view = view;
        this.sketch = view.sketch();
        this.row = row;
        this.entry = entry;
        this.key = "test" + step.operation() + "." + entry.arrival();
    }

    /** Draws the test as near to an x as it can. */
    void draw(double near, double digits) {
        boolean byIndex = step.isPop() && scene.indexed();
        Element other = step.element();
        List<String> numbers = Stream.of(entry, other)
                .map(element -> byIndex ? Integer.toString(element.arrival()) : element.text())
                .toList();
        String kind = step.isPush()
                ? "push"
                : !byIndex ? "pop" : row.width() > 36 * view.sizes().small() ? "index" : "i";
        String subject = Cut.middleOfWord(entry.text(), LONGEST);
        List<String> words = List.of(
                TEXT.get("test." + kind + ".entry"),
                TEXT.get("test." + kind + ".other"),
                "→ " + TEXT.get(scene.drops() ? "drop" : "keep", subject));
        String sign = sign(byIndex, other);
        int characters = Math.min(
                LONGEST, Math.max(numbers.get(0).length(), numbers.get(1).length()));
        double small = Math.min(view.sizes().small() * (view.sizes().isProjected() ? 1 : 1.1), row.height());
        double wordsWidth = Face.BOLD.width(String.join("", words), small) + 3.5 * small;
        double ems = 2 * (0.6 * characters + 0.8) + 0.6 * sign.length();
        double size = Math.max(view.sketch().least(), Math.min(digits, (row.width() - wordsWidth) / ems));
        if (wordsWidth + ems * size > row.width() + 0.5 || row.height() < Fit.SMALLEST + 2) {
            return;
        }
        double width = wordsWidth + ems * size;
        x = Math.max(row.x(), Math.min(row.right() - width, near - width * 0.3));
        sketch.box(key, new Rect(x, row.y(), width, row.height()), Role.WORK, Look.WASH);
        now = step.events().size() == 1 ? 1 : 0.4;
        double chip = (0.6 * characters + 0.8) * size;
        word("end", words.get(0), Pen.sans(small, Role.PLAIN));
        Cell first = Cell.of(numbers.get(0), Role.OLDER, Look.TINT, size);
        number(
                "entry",
                first,
                scene.drops() ? Role.WRONG : Role.OLDER,
                chip,
                byIndex ? sketch.boundsOf("tape:index" + entry.arrival()) : bar(entry));
        word("sign", sign, Pen.mono(size, Role.PLAIN));
        word("role", words.get(1), Pen.sans(small, Role.PLAIN));
        Cell second = Cell.of(numbers.get(1), step.isPush() ? Role.NEWER : Role.WRONG, Look.TINT, size);
        number(
                "other",
                second,
                second.role(),
                chip,
                byIndex ? sketch.boundsOf("tape:index" + other.arrival()) : bar(other));
        word("outcome", words.get(2), Pen.bold(small, scene.drops() ? Role.WRONG : Role.OLDER));
        Cue decided = new Cue(now, now + 0.5);
        List.of(key + "/sign", key + "/outcome", "entry" + entry.arrival(), "bar" + entry.arrival())
                .forEach(part -> sketch.cue(part, decided));
    }

    private void word(String name, String text, Pen pen) {
        x += gap();
        sketch.text(key + "/" + name, x, row.centerY(), text, pen);
        x += pen.width(text);
    }

    private Optional<Rect> bar(Element element) {
        return sketch.boundsOfOwn("bar" + element.arrival());
    }

    /** Draws one number of the test. It flies down from its bar or from the row of indices, if that is drawn. */
    private void number(String name, Cell cell, Role atRest, double width, Optional<Rect> origin) {
        x += gap();
        Rect place = new Rect(x, row.y(), width, row.height()).inset(0, row.height() * 0.06);
        cell.styled(atRest, Look.TINT).draw(sketch, key + ":" + name, place);
        x += width;
        origin.ifPresent(from -> {
            Rect foot = new Rect(from.x(), from.bottom() - place.height(), from.width(), place.height());
            sketch.fly(cell, Route.through(foot, place), new Cue(now, now + FLIGHT));
            now += FLIGHT;
            sketch.cue(key + ":" + name, Cue.at(now));
        });
    }

    private double gap() {
        return Math.min(view.sizes().small() * 1.1, row.height()) / 2;
    }

    private String sign(boolean byIndex, Element other) {
        if (step.isPop()) {
            return (byIndex ? entry.arrival() == other.arrival() : entry.value().equals(other.value())) ? "=" : "≠";
        }
        boolean ordered =
                List.of("max", "min", "argmax").contains(step.aggregation().id())
                        && !isNaN(entry.value())
                        && !isNaN(other.value());
        int order = ordered ? Value.compare(entry.value(), other.value()) : 0;
        return !ordered ? TEXT.get("against") : order < 0 ? "<" : order > 0 ? ">" : "=";
    }

    private static boolean isNaN(Value value) {
        return !(value instanceof Value.Word) && Double.isNaN(value.asDouble());
    }
}

package swlab.engine.playback.floats;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.exact.Loss;
import swlab.engine.lane.Sizes;
import swlab.engine.picture.Cell;
import swlab.engine.picture.Face;
import swlab.engine.picture.Look;
import swlab.engine.picture.Motion;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Route;
import swlab.engine.picture.Sketch;
import swlab.engine.scenario.Operations;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;

/**
 * How much is missing from a short running sum: all its roundings so far, which add up to exactly its error. Only the
 * latest amount is shown, because a row of earlier ones reads as a list of lost values.
 */
public final class LossRow {
    /** The key of a loss in the picture is this, and the number of its operation. */
    public static final String KEY = "lost:operation";

    private static final Messages TEXT = Messages.of(LossRow.class);

    private final Operations operations;
    private final NavigableMap<Integer, Loss> losses = new TreeMap<>();

    /** All that was lost up to each operation. It is summed exactly, because large losses may cancel. */
    private final Map<Integer, Double> sums = new HashMap<>();

    /** The count ends where the total or the true sum is no longer finite. */
    LossRow(ErrorCurve curve, Operations operations) {
        this.operations = operations;
        double before = 0;
        BigDecimal sum = BigDecimal.ZERO;
        for (int operation = 1; operation <= operations.count(); operation++) {
            double value = operations.element(operation).number() * (operations.isPush(operation) ? 1 : -1);
            double after = curve.result(operation).orElse(Double.NaN);
            if (!Double.isFinite(value) || !Double.isFinite(after)) {
                break;
            }
            BigDecimal lost = new BigDecimal(before).add(new BigDecimal(value)).subtract(new BigDecimal(after));
            int number = operation;
            sum = sum.add(lost);
            sums.put(operation, sum.doubleValue());
            Loss.of(lost.doubleValue(), before, value).ifPresent(loss -> losses.put(number, loss));
            before = after;
        }
    }

    boolean isEmpty() {
        return losses.isEmpty();
    }

    /** The loss of the last operation done flies in from a place, if there is one. */
    void draw(Sketch sketch, Slots slots, Sizes sizes, int done, @Nullable Rect origin) {
        Integer latest = losses.floorKey(done);
        if (latest == null || !sums.containsKey(done)) {
            return;
        }
        Rect area = sketch.area();
        int sign = sum(latest) < 0 ? -1 : 1;
        double size = Math.min(sizes.digit(), area.height() * 0.8);
        String amount = text(sign * sum(latest));
        double width = Math.min(area.width() * 0.4, Face.MONO.width("0", size) * (Math.max(3, amount.length()) + 1.5));
        Rect place = new Rect(slots.left(), area.y(), width, area.height());
        Cell.of(amount, role(latest), Look.TINT, size).draw(sketch, "operation" + latest, place);
        sketch.spot("operation" + latest, place, about(latest));
        String name = TEXT.get(sign < 0 ? "lost.extra" : "lost.missing");
        Pen pen = Pen.bold(sizes.small() * 1.15, role(latest));
        Rect rest = Rect.between(place.right() + 10, area.y(), area.right(), area.bottom());
        String brief = TEXT.get(sign < 0 ? "lost.extra.short" : "lost.missing.short");
        String working = working(done, sign);
        sketch.label(
                "name" + done,
                rest,
                pen,
                pen.firstThatFits(rest.width(), List.of(name + working, brief + working, name, brief)));
        if (latest == done && origin != null) {
            Motion.Cue falling = new Motion.Cue(AdditionStrip.STORED, AdditionStrip.STORED + 1.2);
            Cell change = Cell.of(text(sign * (sum(done) - sum(done - 1))), role(done), Look.TINT, size);
            sketch.fly(change, Route.through(origin.resized(place.width(), place.height()), place), falling);
            losses.headMap(done, true)
                    .keySet()
                    .forEach(each -> sketch.cue("operation" + each, Motion.Cue.at(falling.to())));
            List.of("name" + (done - 1), "name" + done).forEach(key -> sketch.cue(key, Motion.Cue.at(falling.to())));
        }
    }

    /**
     * How an operation has changed an earlier amount, as in ": 4 + 5 = 9". It is empty if it has not, or if the amounts
     * are too long to be written in full.
     */
    private String working(int operation, int sign) {
        Loss loss = losses.get(operation);
        return loss == null
                        || sum(operation - 1) == 0
                        || !DoubleStream.of(sum(operation - 1), loss.amount(), sum(operation))
                                .allMatch(LossRow::isWrittenInFull)
                ? ""
                : ": " + text(sign * sum(operation - 1)) + (sign * loss.amount() < 0 ? " − " : " + ")
                        + text(Math.abs(loss.amount())) + " = " + text(sign * sum(operation));
    }

    private String about(int operation) {
        double amount = Objects.requireNonNull(losses.get(operation)).amount();
        return TEXT.get(
                amount < 0 ? "lost.up" : "lost.down",
                text(Math.abs(amount)),
                operations.get(operation).verb() + " "
                        + operations.element(operation).text());
    }

    private Role role(int operation) {
        return losses.headMap(operation, true).values().stream().anyMatch(Loss::swallows) ? Role.WRONG : Role.MUTED;
    }

    private double sum(int operation) {
        return sums.getOrDefault(operation, 0.0);
    }

    private static boolean isWrittenInFull(double amount) {
        return text(amount).replace('−', '-').equals(Digits.of(amount));
    }

    private static String text(double amount) {
        return amount == 0 ? "0" : (amount < 0 ? "−" : "") + Digits.measured(Math.abs(amount));
    }
}

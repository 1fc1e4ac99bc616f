package swlab.engine.playback.floats;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import swlab.engine.exact.Loss;
import swlab.engine.lane.Sizes;
import swlab.engine.picture.Cell;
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

/** What each operation of a short running sum lost to rounding. The losses so far add up to exactly its error. */
public final class LossRow {
    /** The key of a loss in the picture is this, and the number of its operation. */
    public static final String KEY = "lost:operation";

    private static final Messages TEXT = Messages.of(LossRow.class);

    private final Operations operations;
    private final Map<Integer, Loss> losses = new LinkedHashMap<>();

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

    /** Whether two losses fit side by side in a slot. If not, the row needs two lines. */
    boolean fitsOneLine(Slots slots, Sizes sizes) {
        Pen pen = Pen.mono(sizes.small(), Role.PLAIN);
        return losses.values().stream().allMatch(loss -> pen.width(loss.text()) + 9 <= slots.pitch() / 2);
    }

    /** The loss of the last operation done flies in from a place, if there is one. The sum goes at the right. */
    void draw(Sketch sketch, Slots slots, Sizes sizes, int done, @Nullable Rect origin, Rect sumPlace) {
        Rect area = sketch.area();
        boolean oneLine = fitsOneLine(slots, sizes);
        double sum = 0;
        boolean swallowed = false;
        for (Map.Entry<Integer, Loss> entry : losses.entrySet()) {
            int operation = entry.getKey();
            Loss loss = entry.getValue();
            int row = operations.rowOf(operation);
            if (operation > done) {
                break;
            }
            sum = Objects.requireNonNull(sums.get(operation));
            swallowed |= loss.swallows();
            if (row >= slots.first() && row <= slots.last()) {
                Rect place = place(slots.span(row, row, area.y(), area.height()), operation, oneLine);
                Cell chip = Cell.of(
                        loss.text(),
                        loss.swallows() ? Role.WRONG : Role.MUTED,
                        Look.TINT,
                        Math.min(sizes.digit(), place.height() * 0.7));
                String key = "operation" + operation;
                chip.draw(sketch, key, place);
                sketch.spot(
                        key,
                        place,
                        TEXT.get(
                                "lost.about",
                                loss.text(),
                                operations.get(operation).verb() + " "
                                        + operations.element(operation).text()));
                if (operation == done && origin != null) {
                    Motion.Cue falling = new Motion.Cue(AdditionStrip.STORED, AdditionStrip.STORED + 1.2);
                    sketch.fly(chip, Route.through(origin.resized(place.width(), place.height()), place), falling);
                    sketch.cue(key, Motion.Cue.at(falling.to()));
                    sketch.cue("sum", Motion.Cue.at(falling.to()));
                }
            }
        }
        if (losses.keySet().stream().anyMatch(operation -> operation <= done)) {
            Role role = swallowed ? Role.WRONG : Role.MUTED;
            String text = (sum < 0 ? "−" : "") + Digits.measured(Math.abs(sum));
            sketch.label(
                    "sum",
                    sumPlace,
                    Pen.bold(sizes.small() * 1.4, role).centered(),
                    TEXT.get("lost.sum", text),
                    "Σ " + text);
            if (!sketch.note("name", area.x(), area.centerY(), TEXT.get("lost"), Pen.sans(sizes.small(), Role.MUTED))) {
                sketch.note(
                        "name", area.x(), area.centerY(), TEXT.get("lost.short"), Pen.sans(sizes.small(), Role.MUTED));
            }
        }
    }

    /** A row's operations share its slot in the order in which they ran. */
    private Rect place(Rect slot, int operation, boolean oneLine) {
        int row = operations.rowOf(operation);
        int from = operations.rowEnd(row - 1) + 1;
        int shares = Math.max(2, operations.rowEnd(row) - from + 1);
        int index = shares - 1 - (operations.rowEnd(row) - operation);
        return oneLine
                ? new Rect(slot.x() + index * slot.width() / shares, slot.y(), slot.width() / shares, slot.height())
                        .inset(Math.min(1.5, slot.width() / shares / 4), 0)
                : new Rect(slot.x(), slot.y() + index * slot.height() / shares, slot.width(), slot.height() / shares)
                        .inset(0, Math.min(1, slot.height() / shares / 4));
    }
}

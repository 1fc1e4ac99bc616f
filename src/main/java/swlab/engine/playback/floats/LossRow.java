package swlab.engine.playback.floats;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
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

/**
 * How much is missing from a short running sum after each value: all its roundings so far, which add up to exactly its
 * error. An amount stretches to the right for as long as no rounding changes it.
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
        Map<Integer, Rect> places = places(slots, area, done);
        Pen least = Pen.mono(AdditionStrip.leastDigits(sizes), Role.PLAIN);
        Rect place = places.getOrDefault(latest, new Rect(slots.left(), area.y(), 0, area.height()));
        // If the earlier amounts are too long for their columns, the latest stands alone.
        if (places.entrySet().stream()
                .anyMatch(each -> least.width(text(sign * sum(each.getKey())))
                        > each.getValue().width() * 0.85)) {
            double width = Math.max(place.width(), least.width(text(sign * sum(latest))) * 1.2 + 2);
            place = new Rect(Math.max(slots.left(), place.right() - width), area.y(), width, area.height());
            places = Map.of(latest, place);
        }
        places.forEach((operation, bounds) -> {
            chip(sign * sum(operation), operation, sizes, bounds).draw(sketch, "operation" + operation, bounds);
            sketch.spot("operation" + operation, bounds, about(operation));
        });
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
        if (latest == done && origin != null && place.width() > 0) {
            Motion.Cue falling = new Motion.Cue(AdditionStrip.STORED, AdditionStrip.STORED + 1.2);
            Cell change = chip(sign * (sum(done) - sum(done - 1)), done, sizes, place);
            sketch.fly(change, Route.through(origin.resized(place.width(), place.height()), place), falling);
            losses.headMap(done, true)
                    .keySet()
                    .forEach(each -> sketch.cue("operation" + each, Motion.Cue.at(falling.to())));
            List.of("name" + (done - 1), "name" + done).forEach(key -> sketch.cue(key, Motion.Cue.at(falling.to())));
        }
    }

    /** The place of each amount in view, by the operation that made it. A row shows only the last of its amounts. */
    private Map<Integer, Rect> places(Slots slots, Rect area, int done) {
        Map<Integer, Rect> places = new TreeMap<>();
        int reached = Math.min(slots.last(), operations.rowOf(done));
        for (int operation : losses.headMap(done, true).keySet()) {
            Integer next = losses.higherKey(operation);
            int from = Math.max(slots.first(), operations.rowOf(operation));
            int to = next == null || next > done ? reached : Math.min(reached, operations.rowOf(next) - 1);
            if (from <= to) {
                Rect span = slots.span(from, to, area.y(), area.height());
                // A pop that makes room for a push is only a part of its row.
                double unfinished = done < operations.rowEnd(to) ? slots.pitch() * 0.35 : 0;
                places.put(operation, new Rect(span.x(), span.y(), span.width() - unfinished, span.height()));
            }
        }
        return places;
    }

    /** How an operation has changed an earlier amount, as in ": 4 + 5 = 9". It is empty if it has not. */
    private String working(int operation, int sign) {
        Loss loss = losses.get(operation);
        return loss == null || sum(operation - 1) == 0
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

    private Cell chip(double amount, int operation, Sizes sizes, Rect place) {
        return Cell.of(text(amount), role(operation), Look.TINT, Math.min(sizes.digit(), place.height() * 0.8));
    }

    private Role role(int operation) {
        return losses.headMap(operation, true).values().stream().anyMatch(Loss::swallows) ? Role.WRONG : Role.MUTED;
    }

    private double sum(int operation) {
        return sums.getOrDefault(operation, 0.0);
    }

    private static String text(double amount) {
        return amount == 0 ? "0" : (amount < 0 ? "−" : "") + Digits.measured(Math.abs(amount));
    }
}

package swlab.engine.playback.floats;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Product;
import swlab.engine.aggregation.Spread;
import swlab.engine.exact.Accuracy;
import swlab.engine.exact.Magnitudes;
import swlab.engine.exact.Reference;
import swlab.engine.lane.Algorithm;
import swlab.engine.playback.Playback;
import swlab.engine.scenario.Operations;
import swlab.engine.text.Cancellation;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;
import swlab.window.Window;

/** Looks for a few values without which an error is gone. Each trial repeats the same pushes and pops, so flips fall alike. */
final class BlameSearch {
    /** An error counts as gone when it has shrunk by this factor: ordinary rounding may remain. */
    private static final double SHRINKS = 1_000;

    private static final int SUSPECTS = 64;
    private static final int FEW = 8;

    private final LabAggregation<?> aggregation;
    private final Operations operations;
    private final Algorithm algorithm;
    private final int operation;
    private final Value standIn;
    private final Accuracy actual;

    BlameSearch(Playback playback, Algorithm algorithm, int operation) {
        this.aggregation = playback.aggregation();
        this.operations = playback.operations();
        this.algorithm = algorithm;
        this.operation = operation;
        this.standIn = standIn(playback.scenario().numbers());
        this.actual = trial(arrival -> false);
    }

    Optional<Blame> run() {
        if (!actual.isWrong()) {
            return Optional.empty();
        }
        int first = operations.first(operation);
        Accuracy withoutPast = trial(arrival -> arrival < first);
        int from = Objects.equals(withoutPast.result(), actual.result()) ? first : 0;
        int to = cures(withoutPast) ? first : operations.end(operation);
        List<Element> suspects = suspects(operations.elements().subList(from, to));
        List<Element> needed = narrow(suspects);
        if (needed.isEmpty() && from > 0) {
            // The past may have made no difference only by chance.
            suspects = suspects(operations.elements().subList(0, to));
            needed = narrow(suspects);
        }
        Accuracy cured = needed.isEmpty() ? actual : without(needed);
        // Where one value is enough, another may be as well: it takes all of 1e20, 1 and -1e20 to lose the 1.
        List<Element> culprits = needed.size() == 1 && cured.isExact() && suspects.size() <= FEW
                ? suspects.stream()
                        .filter(suspect -> without(List.of(suspect)).isExact())
                        .toList()
                : needed;
        return Optional.of(new Blame(
                operations,
                operation,
                actual,
                standIn,
                culprits.stream()
                        .sorted(Comparator.comparingInt(Element::arrival))
                        .toList(),
                culprits.size() > needed.size(),
                cured,
                withoutPast));
    }

    /** Halving from many suspects down, not building up from one, keeps a lucky cancellation from getting the blame. */
    private List<Element> narrow(List<Element> suspects) {
        if (suspects.isEmpty() || !cures(without(suspects))) {
            return List.of();
        }
        int count = suspects.size();
        while (count > 1 && cures(without(suspects.subList(0, (count + 1) / 2)))) {
            count = (count + 1) / 2;
        }
        if (count > 2 * FEW) {
            List<Element> wild = suspects.stream().filter(BlameSearch::isWild).toList();
            return !wild.isEmpty() && cures(without(wild)) ? wild : List.of();
        }
        List<Element> culprits = new ArrayList<>(suspects.subList(0, count));
        for (int i = count - 1; i >= 0; i--) {
            Element spared = culprits.remove(i);
            if (!cures(without(culprits))) {
                culprits.add(i, spared);
            }
        }
        return culprits.size() <= FEW || culprits.stream().allMatch(BlameSearch::isWild) ? culprits : List.of();
    }

    /** Every NaN and infinity, and then the values farthest from the stand-in. */
    private List<Element> suspects(List<Element> pool) {
        Comparator<Element> byDistance = Comparator.comparingDouble(this::distance);
        PriorityQueue<Element> farthest = new PriorityQueue<>(byDistance);
        for (Element element : pool) {
            if (!isWild(element)
                    && distance(element) > 0
                    && (farthest.size() < SUSPECTS || distance(element) > distance(farthest.element()))) {
                farthest.add(element);
                if (farthest.size() > SUSPECTS) {
                    farthest.remove();
                }
            }
        }
        return Stream.concat(
                        pool.stream().filter(BlameSearch::isWild),
                        farthest.stream().sorted(byDistance.reversed().thenComparingInt(Element::arrival)))
                .toList();
    }

    private static boolean isWild(Element element) {
        return !Double.isFinite(element.number());
    }

    private double distance(Element element) {
        return Math.abs(
                aggregation instanceof Product
                        ? Math.log(Math.abs(element.number()))
                        : element.number() - standIn.asDouble());
    }

    /** What changes nothing: 0 in a sum, 1 in a product, and a typical value of the window in a variance. */
    private Value standIn(NumberType numbers) {
        if (aggregation instanceof Spread<?>) {
            // Of two middle values the smaller in size, since the larger may be the very spike.
            List<Element> finite = operations.window(operation).stream()
                    .filter(element -> !isWild(element))
                    .sorted(Comparator.comparingDouble(element -> Math.abs(element.number())))
                    .toList();
            return finite.isEmpty()
                    ? numbers.of(0)
                    : finite.get((finite.size() - 1) / 2).value();
        }
        return numbers.of(aggregation instanceof Product ? 1 : 0);
    }

    private boolean cures(Accuracy trial) {
        return Double.isFinite(trial.absolute()) && trial.absolute() <= actual.absolute() / SHRINKS;
    }

    private Accuracy without(List<Element> replaced) {
        BitSet arrivals = new BitSet();
        replaced.forEach(element -> arrivals.set(element.arrival()));
        return trial(arrivals::get);
    }

    private Accuracy trial(IntPredicate replaced) {
        UnaryOperator<Element> swap =
                element -> replaced.test(element.arrival()) ? new Element(element.arrival(), standIn) : element;
        Window<Element, Value> window = algorithm.open(aggregation);
        for (int done = 1; done <= operation; done++) {
            if (done % 4096 == 1) {
                Cancellation.check();
            }
            if (operations.isPush(done)) {
                window.push(swap.apply(operations.element(done)));
            } else {
                window.pop();
            }
        }
        Reference reference = Objects.requireNonNull(aggregation.reference());
        operations.window(operation).stream().map(swap).forEach(reference::add);
        Magnitudes magnitudes = operations.window(operation).stream()
                .map(element -> Magnitudes.of(swap.apply(element).number()))
                .reduce(Magnitudes.EMPTY, Magnitudes::plus);
        Value exact = reference.result();
        return new Accuracy(window.eval(), exact, Accuracy.allowance(magnitudes, aggregation.name(), exact), null);
    }
}

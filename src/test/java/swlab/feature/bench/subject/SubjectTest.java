package swlab.feature.bench.subject;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SubjectTest {
    private static final long[] NUMBERS = new Random(3).longs(300, 1, 40).toArray();

    @Test
    void everyAlgorithmGivesTheExpectedResultsForEveryTypeItFits() {
        int checked = 0;
        for (Aggregate aggregate : Aggregate.values()) {
            for (ValueType type : ValueType.values()) {
                for (Contender algorithm : Contender.values()) {
                    if (algorithm.fits(aggregate, type) && (aggregate.selects() || type.adds())) {
                        long expected = Expected.checksum(aggregate, type, NUMBERS, 7);
                        Object[] values = type.box(NUMBERS);
                        int[] steps = new int[Passes.STEPS * values.length];
                        Passes passes = Loop.named(algorithm.name(), aggregate.name(), type.name(), true);
                        assertThat(List.of(
                                        passes.slide(values, 7),
                                        passes.slide(values, 7, steps),
                                        new Subject(algorithm, aggregate, type, false)
                                                .count(values, 7, steps)
                                                .checksum()))
                                .as("%s %s %s", algorithm, aggregate, type)
                                .containsOnly(expected);
                        assertThat(Arrays.stream(steps).sum())
                                .as("work of %s", algorithm)
                                .isPositive();
                        checked++;
                    }
                }
            }
        }
        assertThat(checked).isEqualTo(2 * 5 * 8 + 2 * 3 * 6 + 2);
    }

    @Property(tries = 100, seed = "6")
    void theExpectedChecksumIsThatOfRecomputing(@ForAll long seed, @ForAll Aggregate aggregate) {
        Random random = new Random(seed);
        long[] numbers = random.longs(1 + random.nextInt(60), 1, 20).toArray();
        int window = 1 + random.nextInt(15);
        long checksum = 0;
        for (int i = 0; i < numbers.length; i++) {
            LongSummaryStatistics inside =
                    Arrays.stream(numbers, Math.max(0, i - window + 1), i + 1).summaryStatistics();
            checksum = Loop.fold(
                    checksum,
                    switch (aggregate) {
                        case MAX -> inside.getMax();
                        case MIN -> inside.getMin();
                        case SUM -> inside.getSum();
                        case MEAN -> inside.getSum() / inside.getCount();
                    });
        }
        assertThat(Expected.checksum(aggregate, ValueType.LONG, numbers, window))
                .isEqualTo(checksum);
    }

    @Test
    void deepCopyClonesAStringInEachCombine() {
        Rule.Extreme<String> deep = new Rule.Extreme<>(new Arithmetic.Strings(), true, true, "");
        Rule.Extreme<String> shallow = new Rule.Extreme<>(new Arithmetic.Strings(), true, false, "");
        assertThat(deep.combine("a", "b")).isEqualTo("b").isNotSameAs("b");
        assertThat(shallow.combine("a", "b")).isSameAs("b");
    }

    @Test
    void eachSubjectIsTimedInClassesOfItsOwn() {
        Subject subject = new Subject(Contender.DEQUE, Aggregate.MIN, ValueType.STRING, false);
        Passes passes = subject.passes();
        assertThat(passes.getClass()).isNotSameAs(subject.passes().getClass());
        assertThat(passes.slide(ValueType.STRING.box(NUMBERS), 9))
                .isEqualTo(Expected.checksum(Aggregate.MIN, ValueType.STRING, NUMBERS, 9));
    }
}

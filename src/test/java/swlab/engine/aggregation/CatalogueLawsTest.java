package swlab.engine.aggregation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import swlab.engine.exact.Accuracy;
import swlab.engine.exact.Reference;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;

/** What must hold for every aggregation in the catalogue. The laws are checked on exact integers. */
class CatalogueLawsTest {
    private static final int TRIES = 300;

    private record Triple<A>(A a, A b, A c) {}

    static Stream<String> ids() {
        return Samples.catalogue(NumberType.INTEGER).map(LabAggregation::id);
    }

    private static LabAggregation<?> exact(String id) {
        return AggregationCatalogue.find(id, NumberType.INTEGER);
    }

    @ParameterizedTest
    @MethodSource("ids")
    void emptyIsTheIdentityAndCombineIsAssociative(String id) {
        assertMonoid(exact(id));
    }

    private static <A> void assertMonoid(LabAggregation<A> op) {
        assertThat(always(op, t -> same(op, op.combine(op.empty(), t.a()), t.a())))
                .isTrue();
        assertThat(always(op, t -> same(op, op.combine(t.a(), op.empty()), t.a())))
                .isTrue();
        assertThat(always(
                        op,
                        t -> same(
                                op,
                                op.combine(op.combine(t.a(), t.b()), t.c()),
                                op.combine(t.a(), op.combine(t.b(), t.c())))))
                .isTrue();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void aTraitIsClaimedExactlyWhenNoCounterexampleExists(String id) {
        assertTraits(exact(id));
    }

    private static <A> void assertTraits(LabAggregation<A> op) {
        assertThat(always(op, t -> same(op, op.combine(t.a(), t.b()), op.combine(t.b(), t.a()))))
                .as("commutative")
                .isEqualTo(op.is(Trait.COMMUTATIVE));
        assertThat(always(op, t -> same(op, op.combine(t.a(), t.b()), op.keepsNewer(t.a(), t.b()) ? t.b() : t.a())))
                .as("selective")
                .isEqualTo(op.is(Trait.SELECTIVE));
        if (op.is(Trait.INVERTIBLE)) {
            assertThat(always(op, t -> same(op, op.subtract(op.combine(t.a(), t.b()), t.a()), t.b())))
                    .isTrue();
        } else {
            assertThat(forgets(op) || onlyGrows(op)).as("has no inverse").isTrue();
        }
    }

    /** Two different remainders that look alike behind the same older part: no subtraction can tell them apart. */
    private static <A> boolean forgets(LabAggregation<A> op) {
        return !always(
                op, t -> same(op, t.b(), t.c()) || !same(op, op.combine(t.a(), t.b()), op.combine(t.a(), t.c())));
    }

    /** An aggregate that stores its values, or counts them, has no opposite that would shrink it back to empty. */
    private static <A> boolean onlyGrows(LabAggregation<A> op) {
        return (op.windowLimit() < Integer.MAX_VALUE || op.is(Trait.APPROXIMATE))
                && always(op, t -> same(op, t.a(), op.empty()) || !same(op, op.combine(t.a(), t.b()), op.empty()));
    }

    @ParameterizedTest
    @MethodSource("ids")
    void describesItselfInEveryLanguage(String id) {
        LabAggregation<?> op = exact(id);
        assertThat(op.id()).isEqualTo(id);
        try {
            for (Locale language : Messages.LANGUAGES) {
                Messages.setLanguage(language);
                assertThat(List.of(op.title(), op.noun())).noneMatch(text -> text.isBlank() || text.contains("{"));
                Stream.of(Trait.INVERTIBLE, Trait.COMMUTATIVE, Trait.SELECTIVE)
                        .filter(trait -> !op.is(trait))
                        .forEach(trait ->
                                assertThat(op.whyNot(trait)).endsWith(".").doesNotContain("{"));
            }
        } finally {
            Messages.setLanguage(Locale.ENGLISH);
        }
    }

    @ParameterizedTest
    @MethodSource("ids")
    void showsAnyValueThatItAccepts(String id) {
        Random random = new Random(1);
        for (NumberType numbers : NumberType.values()) {
            for (int i = 0; i < 12; i++) {
                LabAggregation<?> op = AggregationCatalogue.find(id, numbers);
                assertShows(op, Samples.awkward(random, op, numbers, random.nextInt(150)));
            }
        }
    }

    private static <A> void assertShows(LabAggregation<A> op, List<Element> elements) {
        A aggregate = Samples.fold(op, elements);
        assertThat(op.show(aggregate)).isNotBlank();
        assertThat(op.bars(aggregate)).allMatch(height -> height >= 0 && height <= 1);
        assertThat(op.json(aggregate)).isEqualTo(op.json(Samples.fold(op, elements)));
    }

    /** Small whole numbers leave floats next to nothing to round, so the aggregation must meet its reference. */
    @ParameterizedTest
    @MethodSource("ids")
    void meetsItsReferenceOnSmallWholeNumbers(String id) {
        Random random = new Random(1);
        for (NumberType numbers : NumberType.values()) {
            LabAggregation<?> op = AggregationCatalogue.find(id, numbers);
            for (int i = 0; i < 80 && !op.is(Trait.APPROXIMATE); i++) {
                List<Element> window = Samples.smallWholes(random, numbers, random.nextInt(9));
                Reference reference = op.reference();
                if (reference != null) {
                    window.forEach(reference::add);
                    Accuracy accuracy = new Accuracy(Samples.result(op, window), reference.result());
                    assertThat(numbers == NumberType.INTEGER ? accuracy.isExact() : !accuracy.isWrong())
                            .as("%s of %s", id, window)
                            .isTrue();
                }
            }
        }
    }

    private static <A> boolean always(LabAggregation<A> op, Predicate<Triple<A>> law) {
        Random random = new Random(1);
        return IntStream.range(0, TRIES).allMatch(i -> {
            int first = random.nextInt(4);
            int second = first + random.nextInt(4);
            List<Element> all = Samples.smallWholes(random, NumberType.INTEGER, second + random.nextInt(4));
            return law.test(new Triple<>(
                    Samples.fold(op, all.subList(0, first)),
                    Samples.fold(op, all.subList(first, second)),
                    Samples.fold(op, all.subList(second, all.size()))));
        });
    }

    private static <A> boolean same(LabAggregation<A> op, A one, A other) {
        return Objects.equals(op.json(one), op.json(other))
                && op.show(one).equals(op.show(other))
                && op.bars(one).equals(op.bars(other));
    }
}

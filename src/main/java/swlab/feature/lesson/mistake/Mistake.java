package swlab.feature.lesson.mistake;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.playback.Playback;
import swlab.engine.scenario.Operations;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.text.Spelling;
import swlab.engine.value.Element;
import swlab.feature.lesson.query.PageRun;

/** A misconception. Where two explain an answer, the earlier is named. */
public enum Mistake {
    PREFIX,
    EVERY_POP,
    SWAPPED,
    STALE_AGG,
    TIES_BY_VALUE,
    NO_EXPIRY,
    KEEPS_TIES,
    ALWAYS_EXPIRES,
    DROPS_ONE,
    EXACT,
    NEVER_POPS,
    BARE_VALUES;

    private static final Messages TEXT = Messages.of(Mistake.class);

    /** As a lesson names it. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** What the learner seems to believe, and why it fails. */
    public String explanation() {
        return TEXT.get(name());
    }

    public static Mistake parse(String typed) {
        List<String> ids = Stream.of(values()).map(Mistake::id).toList();
        int index = ids.indexOf(typed.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new BadInput(TEXT.get("unknown", BadInput.quote(typed), Spelling.advice(typed, ids)));
        }
        return values()[index];
    }

    /** Fresh runs of every way to make this mistake in an algorithm; none if it cannot be made there. */
    List<Variant> variants(Playback playback, String algorithm) {
        LabAggregation<?> aggregation = playback.aggregation();
        Operations operations = playback.operations();
        List<Variant> variants = new ArrayList<>();
        if (algorithm.equals("two-stack")) {
            WrongStacks.faults(this).forEach(fault -> variants.add(new WrongStacks<>(aggregation, fault)));
        }
        if (algorithm.equals("deque") && WrongDeque.MISTAKES.contains(this)) {
            variants.add(new WrongDeque<>(aggregation, this));
        }
        if (this == EXACT && !aggregation.is(Trait.APPROXIMATE)) {
            variants.add(Variant.ofResults(operation -> PageRun.truth(playback, operation.number())));
        }
        if (this == SWAPPED && !aggregation.is(Trait.COMMUTATIVE)) {
            variants.add(Variant.ofResults(operation -> {
                List<Element> backwards = new ArrayList<>(operations.window(operation.number()));
                Collections.reverse(backwards);
                return PageRun.fold(aggregation, backwards);
            }));
        }
        if (this == NEVER_POPS) {
            int[] first = {0};
            Variant keeping = Variant.ofResults(
                    operation -> PageRun.fold(aggregation, operations.elements().subList(first[0], operation.end())));
            variants.add((operation, faulty) -> {
                first[0] = faulty ? first[0] : operation.first();
                return keeping.apply(operation, faulty);
            });
        }
        return variants;
    }

    /** Nothing if any lane of a run has a faulty version that makes it. */
    public Optional<String> whyImpossibleIn(Playback playback) {
        return playback.runs().stream()
                        .allMatch(track ->
                                variants(playback, track.algorithm().id()).isEmpty())
                ? Optional.of(TEXT.get(
                        "noVariant", id(), String.join(", ", playback.scenario().algorithms())))
                : Optional.empty();
    }
}

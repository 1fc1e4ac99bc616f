package swlab.engine.lane;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.lane.compensated.Compensated;
import swlab.engine.mistake.Mistake;
import swlab.engine.text.Messages;

/** What an {@link Algorithm} needs of an aggregation, and the words for refusing one that lacks it. */
final class Requirements {
    private static final Messages TEXT = Messages.of(Requirements.class);

    private final List<Trait> traits = new ArrayList<>();
    private final boolean onlyFloatSums;

    Requirements(boolean onlyFloatSums) {
        this.onlyFloatSums = onlyFloatSums;
    }

    /** Words an algorithm's refusal in full, with the algorithms that would work. Returns null if there is none. */
    static @Nullable String explain(
            Algorithm algorithm, LabAggregation<?> aggregation, Function<Algorithm, String> name, String between) {
        String refusal = algorithm.refusal(aggregation);
        if (refusal == null) {
            return null;
        }
        String others = AlgorithmCatalogue.all().stream()
                .filter(other -> other.refusal(aggregation) == null)
                .map(name)
                .collect(Collectors.joining(between));
        return TEXT.get("cannot", algorithm.title(), aggregation.title(), refusal, others);
    }

    Requirements copy() {
        Requirements copy = new Requirements(onlyFloatSums);
        copy.traits.addAll(traits);
        return copy;
    }

    void add(Trait trait) {
        traits.add(trait);
    }

    boolean has(Trait trait) {
        return traits.contains(trait);
    }

    boolean onlyFloatSums() {
        return onlyFloatSums;
    }

    /** Says what the aggregation lacks, or returns null. The mistake of a faulty version may rule out more. */
    @Nullable
    String unmetBy(LabAggregation<?> aggregation, @Nullable Mistake mistake) {
        if (onlyFloatSums) {
            return Compensated.refusal(aggregation);
        }
        for (Trait trait : traits) {
            if (!aggregation.is(trait)) {
                return TEXT.get("needs." + trait) + " " + aggregation.whyNot(trait);
            }
        }
        return mistake == null || mistake.runsWith(aggregation)
                ? null
                : Messages.of(Mistake.class).get("otherAggregation");
    }
}

package swlab.engine.lane.faulty;

import java.util.List;
import java.util.stream.Stream;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.Constructors;
import swlab.engine.lane.Lane;
import swlab.engine.mistake.Mistake;

/** The lines of the algorithm catalogue for the mistakes. */
public final class FaultyVersions {
    private FaultyVersions() {}

    public static List<Algorithm> of(Algorithm right) {
        return Stream.of(Mistake.values())
                .filter(mistake -> mistake.changesCode() && mistake.original().equals(right.id()))
                .map(mistake -> version(right, mistake))
                .toList();
    }

    private static Algorithm version(Algorithm right, Mistake mistake) {
        Algorithm faulty = right.faulty(mistake.id(), mistake::watch)
                .making(mistake)
                .drawnBy(new Constructors.OfLane() {
                    @Override
                    public <A> Lane<A> create() {
                        return new FaultyLane<>(mistake, right.lane());
                    }
                });
        ChangedLines.of(mistake).forEach(edit -> faulty.changing(edit.language(), edit.old(), edit.changed()));
        return faulty;
    }
}

package swlab.feature.code.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.stream.Stream;
import swlab.engine.text.Resources;
import swlab.feature.code.Judge;
import swlab.feature.code.Submission;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problems;

/** One of the solutions in shapes.txt, with its wrong twin and what its collections are. */
public record SampleSolution(String name, Submission right, Submission wrong, String structures) {
    public static List<SampleSolution> all() {
        return Stream.of(Resources.text(SampleSolution.class, "shapes.txt").split("(?m)^=== "))
                .skip(1)
                .map(SampleSolution::read)
                .filter(sample -> runnable().contains(sample.right.language()))
                .toList();
    }

    /** Python is left out where it is not installed. */
    public static List<Language> runnable() {
        return Stream.of(Language.values())
                .filter(language -> Judge.unavailable(language).isEmpty())
                .toList();
    }

    public static SampleSolution named(String name) {
        assumeTrue(runnable().contains(Language.of(name, "")));
        return all().stream().filter(each -> each.name.equals(name)).findFirst().orElseThrow();
    }

    private static SampleSolution read(String section) {
        String[] parts = section.split("\n", 3);
        String[] head = parts[0].split(" *\\| *", -1);
        String[] change = parts[1].split(" => ", 2);
        String source = parts[2].strip() + "\n";
        assertThat(source).contains(change[0]);
        Submission right = new Submission(Problems.byId(head[1]), Language.of(head[0], source), source);
        Submission wrong = new Submission(right.problem(), right.language(), source.replace(change[0], change[1]));
        return new SampleSolution(head[0], right, wrong, head[2]);
    }

    @Override
    public String toString() {
        return name;
    }
}

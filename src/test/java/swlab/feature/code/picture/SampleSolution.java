package swlab.feature.code.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import swlab.feature.code.Submission;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problems;
import swlab.feature.files.TextFile;

/** One of the solutions in shapes.txt, with its wrong twin and what its collections are. */
public record SampleSolution(String name, Submission right, Submission wrong, String structures) {
    public static List<SampleSolution> all() {
        return Stream.of(TextFile.resource(SampleSolution.class, "shapes.txt").split("(?m)^=== "))
                .skip(1)
                .map(SampleSolution::read)
                .toList();
    }

    public static SampleSolution named(String name) {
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

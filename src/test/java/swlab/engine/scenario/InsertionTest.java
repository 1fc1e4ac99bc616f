package swlab.engine.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import swlab.engine.input.ValueList;
import swlab.engine.text.BadInput;
import swlab.engine.value.Element;

class InsertionTest {
    private static final List<String> SCRIPTS = List.of(
            "window 4\npush 1..10\npop x4",
            "push 9..5 20\npop x2\n# a note\npush 7 8\npop all\npush 1",
            "window 3\ngenerate sawtooth 9 seed 2\npop\ngenerate random 4 seed 1",
            "window 2s\npush 1@0s 2@100ms 3@200ms 4@5s 5 6\npop",
            "aggregation concat\nwindow 2\npush a \"b c\" d\npop\npush e");

    @Property(tries = 300, seed = "22")
    void aPushKeepsThePastAndEveryLaterValue(
            @ForAll @IntRange(max = 4) int script, @ForAll @IntRange(max = 30) int place) {
        Scenario old = ScenarioReader.read(SCRIPTS.get(script), "");
        Operations before = Operations.of(old);
        int done = place % (before.count() + 1);
        Insertion insertion = Insertion.of(old, before, done, new Command.Push(ValueList.split("77 78"), 0));
        Operations after = Operations.of(ScenarioReader.read(ScenarioWriter.write(insertion.scenario()), ""));

        List<String> expected = new ArrayList<>(values(before));
        expected.addAll(before.end(done), List.of("77", "78"));
        assertThat(values(after)).isEqualTo(expected);
        assertThat(after.window(done)).isEqualTo(before.window(done));
        assertThat(after.element(insertion.done()).text()).isEqualTo("78");
    }

    @Property(tries = 300, seed = "22")
    void aPopOrAnEarlyPushLosesNoValue(@ForAll @IntRange(max = 4) int script, @ForAll @IntRange(max = 30) int place) {
        Scenario old = ScenarioReader.read(SCRIPTS.get(script), "");
        Operations before = Operations.of(old);
        int done = place % before.count();
        if (before.window(done).isEmpty()) {
            assertThatThrownBy(() -> Insertion.of(old, before, done, new Command.Pop(1, 0)))
                    .isInstanceOf(BadInput.class);
            return;
        }
        Insertion pop = Insertion.of(old, before, done, new Command.Pop(1, 0));
        Operations popped = Operations.of(pop.scenario());
        assertThat(values(popped)).isEqualTo(values(before));
        assertThat(popped.first(pop.done())).isEqualTo(before.first(done) + 1);
        if (before.end(done) < before.elements().size() && !before.isPush(before.rowEnd(before.rowOf(done + 1)))) {
            Insertion push = Insertion.ofNextValue(old, before, done);
            Operations pushed = Operations.of(push.scenario());
            assertThat(values(pushed)).isEqualTo(values(before));
            assertThat(pushed.end(push.done())).isEqualTo(before.end(done) + 1);
        }
    }

    @Test
    void laterBookmarksMoveWithTheirValues() {
        Scenario old = ScenarioReader.read(SCRIPTS.get(0), "").withBookmarks(Map.of(1, "a", 4, "b", 7, "c", 20, "d"));
        Scenario next = Insertion.of(old, Operations.of(old), 2, new Command.Push(ValueList.split("0"), 0))
                .scenario();
        assertThat(next.bookmarks()).isEqualTo(Map.of(1, "a", 6, "b", 9, "c", 22, "d"));
    }

    private static List<String> values(Operations operations) {
        return operations.elements().stream().map(Element::text).toList();
    }
}

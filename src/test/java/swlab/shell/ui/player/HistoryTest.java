package swlab.shell.ui.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import swlab.engine.input.Token;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Command;
import swlab.engine.scenario.Scenario;
import swlab.shell.ui.player.Workspace.Draft;

class HistoryTest {
    private final History history = new History();

    private static Scenario pushing(int values) {
        return Scenario.EMPTY.then(new Command.Push(Collections.nCopies(values, Token.of("1")), 0));
    }

    private void add(String title, Scenario scenario) {
        history.add(new Draft(scenario.withTitle(title), Position.START, true, null));
    }

    private List<String> undone() {
        List<String> titles = new ArrayList<>();
        for (Draft draft = history.newest(); draft != null; draft = history.newest()) {
            titles.add(draft.scenario().title());
            history.removeNewest();
        }
        return titles;
    }

    @Test
    void forgetsTheOldestOfTooMany() {
        for (int i = 1; i <= 205; i++) {
            add("" + i, pushing(3));
        }
        assertThat(undone()).hasSize(200).startsWith("205").endsWith("6");
    }

    @Test
    void forgetsTheOldestOfTooLarge() {
        List.of("a", "b", "c", "d").forEach(title -> add(title, pushing(History.MOST_VALUES / 2)));
        assertThat(undone()).containsExactly("d", "c", "b");
    }

    @Test
    void keepsTheNewestWhateverItsSize() {
        List.of("a", "b").forEach(title -> add(title, pushing(History.MOST_VALUES + 1)));
        assertThat(undone()).containsExactly("b");
    }

    @Test
    void changesToOneLargeScenarioCanAllBeUndone() {
        Scenario large = pushing(History.MOST_VALUES + 1);
        List.of("sum", "min", "max").forEach(id -> add(id, large.withAggregation(id)));
        assertThat(undone()).containsExactly("max", "min", "sum");
    }
}

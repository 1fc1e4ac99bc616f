package swlab.engine.lane;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.InstanceOfAssertFactories.MAP;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.aggregation.Aggregations;
import swlab.engine.playback.Costs;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;
import swlab.shell.cli.Cli;
import swlab.shell.ui.Driver;
import swlab.window.Window;

/** A new algorithm is one class, {@link Pairs}, and one line. */
class NewAlgorithmTest {
    private static final Algorithm PAIRS = Algorithm.of("pairs", Pairs.class, Pairs::new);
    private static final String SCENARIO = "algorithms pairs\nwindow 3\npush 1..5";

    @BeforeAll
    static void register() throws IOException, URISyntaxException {
        AlgorithmCatalogue.ALL.add(PAIRS);
        // The build does this for the classes in swlab.window.
        Path packed = Path.of(Pairs.class.getResource("Pairs.class").toURI()).resolveSibling("Pairs.java");
        Files.copy(Path.of("src/test/java/swlab/engine/lane/Pairs.java"), packed, REPLACE_EXISTING);
    }

    @AfterAll
    static void unregister() {
        AlgorithmCatalogue.ALL.remove(PAIRS);
    }

    @Test
    void itIsTracedByItsOwnNames() {
        assertThat(Cli.withInput(SCENARIO, "trace", "-").out().replaceAll(" +", " "))
                .contains("values | pairs | unpaired | Result", "pop, push 5 | 3, 4, 5 | 7 | 0 | 12");
        assertThat(Cli.withInput(SCENARIO, "trace", "-", "--format", "json").out())
                .contains("\"state\":{\"values\":[3,4,5],\"pairs\":[7],\"unpaired\":0}");
    }

    @Test
    void itIsRendered(@TempDir Path folder) throws IOException {
        Path picture = folder.resolve("pairs.svg");
        Cli.withInput(SCENARIO, "render", "-", "--out", picture.toString());
        assertThat(Files.readString(picture)).contains(">values<", ">pairs<", ">unpaired<", ">7<");
    }

    @Test
    void itIsCountedByTheBenchmarkWithoutBeingNamed(@TempDir Path folder) throws IOException {
        Path scenario = Files.writeString(folder.resolve("five.swl"), "window 3\npush 1..5");
        var bench = Cli.withInput("", "bench", "--scenario", scenario.toString(), "--counts-only", "--format", "json");
        Costs costs = Runs.open(SCENARIO).runs().get(0).costs();
        long work = costs.totalWork(7) + costs.rowEvals().total(7);

        assertThat(bench.status()).as(bench.err()).isZero();
        assertThat((List<?>) JSON.std.mapFrom(bench.out()).get("rows"))
                .anySatisfy(row -> assertThat(row)
                        .asInstanceOf(MAP)
                        .containsEntry("algorithm", "pairs")
                        .containsEntry("work_per_element", work / 5.0));
    }

    @Test
    void itsCaptionsSayWhatEachLineChanged() {
        Playback playback = Runs.open(SCENARIO);
        assertThat(Runs.positions(playback).stream()
                        .filter(position -> position.operation() == 2)
                        .map(position -> playback.frame(position).caption(0, true)))
                .containsExactly(
                        "values gains 2.",
                        "The condition is true.",
                        "1 + 2 = 3. pairs gains 3.",
                        "0 + 3 = 3.",
                        "3 + 0 = 3. The result is 3.");
        Listing listing = playback.frame(new Position(1, 1)).listing(0, Listing.PSEUDOCODE);
        assertThat(listing.linesOf("STORE")).map(listing.lines()::get).containsExactly("  values.append(x);");
    }

    @Test
    void aProgramCanHaveItForAnyAggregation() {
        Window<String, String> window = AlgorithmCatalogue.find("pairs").untraced(Aggregations.of("", String::concat));
        List.of("a", "b", "c").forEach(window::push);
        window.pop();
        assertThat(window.eval()).isEqualTo("bc");
    }

    @Test
    void itsScanningEvalIsHeldToTheLimitOfWork() {
        assertThatThrownBy(() -> Runs.open("algorithms pairs\naggregation concat\nwindow 1000\npush 1..100000"))
                .hasMessageContaining("needs more work");
    }

    @Test
    @Tag("slow")
    void itPassesTheTestsOfEveryAlgorithm() {
        assertThat(EveryLaneTest.ids()).contains("pairs");
        EveryLaneTest every = new EveryLaneTest();
        every.everyValidPairAgreesWithRecompute(1);
        every.everyStepHasALineInBothListingsAndACaptionInEveryLanguage("pairs");
        every.english();
        every.recordedCostsAreThoseOfTheRealRun("pairs");
        every.seekingEqualsSteppingForwardsAndBackwards(1);
        for (long seed = 0; seed < 4; seed++) {
            every.noLabelsOverlapAndNothingLeavesThePicture(seed);
        }
    }

    @Test
    @Tag("window")
    void itIsInTheMenu(@TempDir Path home) {
        try (Driver app = Driver.open(home)) {
            app.scenario("window 3\npush 1..5").choose("#algorithm", "pairs").settle();
            assertThat(app.get(app.workspace()::scenario).algorithms()).containsExactly("two-stack", "pairs");
            app.assertNoFault();
        }
    }
}

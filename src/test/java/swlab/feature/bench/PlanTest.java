package swlab.feature.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.BadInput;

class PlanTest {
    private static final long LAPTOP = 4L << 30;

    @Test
    void everyPresetFitsASmallLaptop() {
        for (Preset preset : Preset.values()) {
            Limits.check(preset.plan(), LAPTOP);
            assertThat(preset.about()).isNotBlank();
        }
    }

    @Test
    void publishedFiguresCoverTheirPresets() {
        for (Preset preset :
                List.of(Preset.DATAFUSION_THROUGHPUT, Preset.DATAFUSION_SCALE, Preset.DATAFUSION_LATENCY)) {
            assertThat(Published.of(preset)).hasSize(preset.plan().workloads().size());
        }
        assertThat(Published.of(Preset.DATAFUSION_SCALE))
                .contains(new Published(ValueType.STRING, 100_000, 1.60, 0, 0));
    }

    @Test
    void windowsAreReadAsPeopleWriteThem() {
        assertThat(Plan.parseWindows("100,1000, 1e4")).containsExactly("100", "1000", "10000");
        assertThat(Plan.parseWindows("100, 1,000; 1,000,000")).containsExactly("100", "1000", "1000000");
        assertThat(Plan.parseWindows("10,100,500")).containsExactly("10", "100", "500");
        assertThat(Plan.parseWindows("10,30 s, 120s")).containsExactly("10", "30s", "2m");
        assertThatThrownBy(() -> Plan.parseWindows("10 0")).isInstanceOf(BadInput.class);
    }

    @Test
    void whatCannotRunIsRefusedBeforehand() {
        assertRefused(plan -> plan.elements = 200_000_000, "of memory");
        assertRefused(plan -> plan.windows = List.of(Integer.toString(Samples.ELEMENTS)), "never slides");
        assertRefused(plan -> plan.windows = List.of(), "12 windows");
        assertRefused(plan -> plan.aggregation = "sum", "Deque with a fifo");
        assertRefused(plan -> plan.algorithms = List.of("running"), "Running total");
        assertRefused(plan -> plan.aggregation = "variance", "Choose the type double");
    }

    @Test
    void choosingSumSwapsTheDequeForARunningTotal() {
        PlanBuilder plan = Preset.DATAFUSION_SCALE.plan().edit();
        plan.setAggregation(Scenario.EMPTY.withAggregation("sum"));
        assertThat(plan.algorithms).containsExactly("two-stack", "running");
        assertThat(plan.types).containsExactly(ValueType.LONG);
    }

    private static void assertRefused(Consumer<PlanBuilder> change, String message) {
        PlanBuilder plan = Samples.small().edit();
        change.accept(plan);
        assertThatThrownBy(() -> Limits.check(plan.build(), LAPTOP))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }
}

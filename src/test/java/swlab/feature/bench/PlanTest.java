package swlab.feature.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import swlab.engine.text.BadInput;
import swlab.feature.bench.subject.Aggregate;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.ValueType;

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
            assertThat(Published.of(preset)).hasSize(preset.plan().rowCount() / 2);
        }
        assertThat(Published.of(Preset.DATAFUSION_SCALE))
                .contains(new Published(ValueType.STRING, 100_000, 1.60, 0, 0));
    }

    @Test
    void windowsAreReadAsPeopleWriteThem() {
        assertThat(Plan.parseWindows("100,1000, 1e4")).containsExactly(100, 1000, 10_000);
        assertThat(Plan.parseWindows("100, 1,000; 1,000,000")).containsExactly(100, 1000, 1_000_000);
        assertThat(Plan.parseWindows("10,100,500")).containsExactly(10, 100, 500);
        assertThatThrownBy(() -> Plan.parseWindows("10 0")).isInstanceOf(BadInput.class);
    }

    @Test
    void whatCannotRunIsRefusedBeforehand() {
        assertRefused(plan -> plan.elements = 200_000_000, "of memory");
        assertRefused(plan -> plan.windows = List.of(Samples.ELEMENTS), "never slides");
        assertRefused(plan -> plan.windows = List.of(), "window sizes");
        assertRefused(plan -> plan.algorithms = List.of(), "at least one algorithm");
        assertRefused(plan -> plan.aggregate = Aggregate.SUM, "only for min and max");
        assertRefused(plan -> plan.algorithms = List.of(Contender.RUNNING), "only for sum and mean");
        assertRefused(
                plan -> {
                    plan.setAggregate(Aggregate.SUM, true);
                    plan.types = List.of(ValueType.STRING);
                },
                "cannot be added");
        assertRefused(
                plan -> {
                    plan.algorithms = List.of(Contender.RECOMPUTE);
                    plan.elements = 10_000_000;
                },
                "10,000,000,000 combines");
    }

    @Test
    void choosingSumSwapsTheDequeForARunningTotal() {
        Plan.Builder plan = Preset.DATAFUSION_SCALE.plan().edit();
        plan.setAggregate(Aggregate.SUM, true);
        assertThat(plan.algorithms).containsExactly(Contender.TWO_STACK, Contender.RUNNING);
        assertThat(plan.types).containsExactly(ValueType.LONG);
    }

    private static void assertRefused(Consumer<Plan.Builder> change, String message) {
        Plan.Builder plan = Samples.small().edit();
        change.accept(plan);
        assertThatThrownBy(() -> Limits.check(plan.build(), LAPTOP))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }
}

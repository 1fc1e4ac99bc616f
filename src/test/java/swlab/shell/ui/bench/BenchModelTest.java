package swlab.shell.ui.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import swlab.feature.bench.BenchResults;
import swlab.feature.bench.Plan;
import swlab.feature.bench.Samples;
import swlab.feature.bench.chart.View;
import swlab.feature.bench.subject.ValueType;

class BenchModelTest {
    private final BenchModel model = new BenchModel();
    private final BenchResults small = Samples.simulated(Samples.small());

    @Test
    void resultsWaitForTheirPlanToComeBack() {
        model.keep(small);
        assertThat(model.results().rows()).isEmpty();
        model.change(Samples.small());
        assertThat(model.results()).isEqualTo(small);
        assertThat(model.isChanged()).isTrue();
    }

    @Test
    void aCancelledRerunDoesNotCostTheFinishedOne() {
        model.change(small.plan());
        BenchResults partial =
                new BenchResults(small.plan(), small.machine(), small.rows().subList(0, 1));
        model.keep(partial);
        model.restore(BenchResults.before(small.plan()));
        assertThat(model.results()).isEqualTo(partial);
        model.restore(small);
        assertThat(model.results()).isEqualTo(small);
    }

    @Test
    void aPlanWithNoPublishedCaseShowsItsThroughputAndIsListedOnceItHasRun() {
        Plan.Builder own = Samples.small().edit();
        own.windows = List.of(200, 2000);
        model.change(own.build());
        assertThat(model.figure().view()).isEqualTo(View.THROUGHPUT);
        assertThat(model.ownPlans()).isEmpty();
        model.keep(Samples.simulated(own.build()));
        assertThat(model.ownPlans()).containsExactly(own.build());
    }

    @Test
    void theChartShowsOnlyWhatThePlanHas() {
        model.focus(ValueType.STRING, 5000);
        model.change(Samples.small());
        assertThat(model.figure().type()).isEqualTo(ValueType.LONG);
        assertThat(model.figure().window()).isEqualTo(1000);
    }
}

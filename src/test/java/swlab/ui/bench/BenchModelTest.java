package swlab.ui.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import swlab.bench.Plan;
import swlab.bench.Results;
import swlab.bench.Samples;
import swlab.bench.chart.View;
import swlab.bench.subject.ValueType;

class BenchModelTest {
    private final BenchModel model = new BenchModel();
    private final Results small = Samples.simulated(Samples.small());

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
        Results partial =
                new Results(small.plan(), small.machine(), small.rows().subList(0, 1));
        model.keep(partial);
        model.restore(Results.before(small.plan()));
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

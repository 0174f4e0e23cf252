// A game that solves a board without missing a frame. In Unity, Start and Update would be a MonoBehaviour's,
// and the engine would stand in for Main.
//
//     mcs *.cs -out:game.exe && mono game.exe [SIDE [SECONDS [FRAMES_BEFORE_SKIP]]]
using System;
using System.Globalization;
using System.Threading;
using System.Threading.Tasks;
using Tilesolve;

class Game
{
    readonly TileSolver solver = new TileSolver();
    readonly CancellationTokenSource skip = new CancellationTokenSource();
    Task<Solution> search;

    void Start(int side, double seconds)
    {
        uint[] cells = TileSolver.Shuffle(side, side, seed: 1);
        search = Task.Run(() => solver.Solve(side, side, cells, seconds, skip.Token));
    }

    void Update()
    {
        if (search == null || !search.IsCompleted)
            return;
        Solution solution = search.GetAwaiter().GetResult();
        search = null;
        Console.WriteLine($"{solution.Status}: {solution.Moves}");
    }

    // For a player who will wait no longer. The search then ends with the best that it has.
    void OnSkip() => skip.Cancel();

    void OnDestroy()
    {
        skip.Cancel();
        solver.Dispose();
    }

    static int Main(string[] arguments)
    {
        Func<int, double, double> argument = (index, otherwise) =>
            index < arguments.Length ? double.Parse(arguments[index], CultureInfo.InvariantCulture) : otherwise;
        var game = new Game();
        try
        {
            game.Start((int)argument(0, 4), argument(1, 0.2));
            for (int frame = 0; game.search != null; frame++)
            {
                if (frame == argument(2, -1))
                    game.OnSkip();
                game.Update();
                Thread.Sleep(16);
            }
            return 0;
        }
        catch (TileSolverException failure)
        {
            Console.Error.WriteLine(failure.Message);
            return 1;
        }
        finally
        {
            game.OnDestroy();
        }
    }
}

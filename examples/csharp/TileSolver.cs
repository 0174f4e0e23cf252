// The library for C#. In Unity, put this file in Assets/, and tilesolve.dll in Assets/Plugins/x86_64/.
using System;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;

namespace Tilesolve
{
    public enum Status { Optimal, Solved, Unsolvable }

    public struct Solution
    {
        public Status Status;
        /// <summary>U, D, L, R for the way the blank goes; null if the board is unsolvable.</summary>
        public string Moves;
        public long LowerBound;
    }

    public class TileSolverException : Exception
    {
        public TileSolverException(string message) : base(message) { }
    }

    /// <summary>Keeps its networks and tables, so use one for a whole game. Calls wait for each other.</summary>
    public sealed class TileSolver : IDisposable
    {
        readonly Native.SolverHandle solver = Native.tilesolve_new();

        public TileSolver()
        {
            if (solver.IsInvalid)
                throw new OutOfMemoryException();
        }

        public void Dispose() => solver.Dispose();

        /// <summary>Keeps tables between runs, in a folder such as Application.persistentDataPath.</summary>
        public void SetCache(string folder)
        {
            lock (solver)
                Check(Native.tilesolve_set_cache(solver, Encoding.UTF8.GetBytes(folder + "\0"), out var error), error);
        }

        /// <summary>Cells are in reading order, and 0 is the blank. This blocks, so call it through Task.Run.
        /// Once cancelled, it returns the best solution so far.</summary>
        public Solution Solve(int rows, int cols, uint[] cells, double seconds,
                              CancellationToken cancellation = default(CancellationToken))
        {
            if (cells.Length != (long)rows * cols)
                throw new ArgumentException("there must be rows * cols cells", nameof(cells));
            var pinned = GCHandle.Alloc(cells, GCHandleType.Pinned);
            var token = GCHandle.Alloc(cancellation);
            try
            {
                lock (solver)
                {
                    var board = new Native.Board { Rows = rows, Cols = cols, Cells = pinned.AddrOfPinnedObject() };
                    Native.tilesolve_set_time(solver, seconds);
                    Native.tilesolve_set_stop(solver, stop, GCHandle.ToIntPtr(token));
                    Check(Native.tilesolve_solve(solver, ref board, IntPtr.Zero, out var found, out var error), error);
                    var result = Marshal.PtrToStructure<Native.Result>(found);
                    return new Solution
                    {
                        Status = result.Status,
                        Moves = Marshal.PtrToStringAnsi(result.Moves),
                        LowerBound = (long)result.LowerBound
                    };
                }
            }
            finally
            {
                pinned.Free();
                token.Free();
            }
        }

        /// <summary>A solvable board. A seed names the same one on every machine.</summary>
        public static uint[] Shuffle(int rows, int cols, ulong seed)
        {
            var cells = new uint[rows * cols];
            var goal = new uint[rows * cols];
            Check(Native.tilesolve_make_goal(0, rows, cols, goal, out var error), error);
            var pinned = GCHandle.Alloc(goal, GCHandleType.Pinned);
            var board = new Native.Board { Rows = rows, Cols = cols, Cells = pinned.AddrOfPinnedObject() };
            int code = Native.tilesolve_shuffle(ref board, ref seed, cells, out error);
            pinned.Free();
            Check(code, error);
            return cells;
        }

        // A field keeps the delegate from being collected while C holds it. IL2CPP takes only a static method
        // that has an attribute of this name.
        static readonly Native.Stop stop = IsCancelled;

        sealed class MonoPInvokeCallbackAttribute : Attribute
        {
            public MonoPInvokeCallbackAttribute(Type type) { }
        }

        [MonoPInvokeCallback(typeof(Native.Stop))]
        static bool IsCancelled(IntPtr token) =>
            ((CancellationToken)GCHandle.FromIntPtr(token).Target).IsCancellationRequested;

        static void Check(int code, Native.Error error)
        {
            if (code != 0)
                throw new TileSolverException(
                    Encoding.UTF8.GetString(error.Message, 0, Array.IndexOf(error.Message, (byte)0)));
        }
    }

    /// <summary>As in tilesolve.h.</summary>
    static class Native
    {
        const string Library = "tilesolve";

        [StructLayout(LayoutKind.Sequential)]
        public struct Board { public int Rows, Cols; public IntPtr Cells; }

        [StructLayout(LayoutKind.Sequential)]
        public struct Result { public Status Status; public IntPtr Moves; public ulong Length, LowerBound; }

        [StructLayout(LayoutKind.Sequential)]
        public struct Error
        {
            public int Code, Cell;
            public ulong Line;
            [MarshalAs(UnmanagedType.ByValArray, SizeConst = 240)] public byte[] Message;
        }

        // C's bool is one byte, where .NET would assume four.
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        [return: MarshalAs(UnmanagedType.I1)]
        public delegate bool Stop(IntPtr context);

        public sealed class SolverHandle : SafeHandle
        {
            public SolverHandle() : base(IntPtr.Zero, true) { }
            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle()
            {
                tilesolve_free(handle);
                return true;
            }
        }

        [DllImport(Library)] public static extern SolverHandle tilesolve_new();
        [DllImport(Library)] static extern void tilesolve_free(IntPtr solver);
        [DllImport(Library)] public static extern void tilesolve_set_time(SolverHandle solver, double seconds);
        [DllImport(Library)] public static extern void tilesolve_set_stop(SolverHandle solver, Stop stop, IntPtr context);
        [DllImport(Library)] public static extern int tilesolve_set_cache(SolverHandle solver, byte[] folder, out Error error);

        [DllImport(Library)]
        public static extern int tilesolve_solve(SolverHandle solver, ref Board board, IntPtr goal, out IntPtr result,
                                                 out Error error);

        [DllImport(Library)]
        public static extern int tilesolve_make_goal(int goal, int rows, int cols, [Out] uint[] cells, out Error error);

        [DllImport(Library)]
        public static extern int tilesolve_shuffle(ref Board goal, ref ulong seed, [Out] uint[] cells, out Error error);
    }
}

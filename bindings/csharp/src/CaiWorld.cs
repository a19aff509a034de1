using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace CreatureAI
{
    /// <summary>Finds the nearest surface along a ray. The hit arrives as a miss, so write it only on a hit.</summary>
    public delegate void CaiRaycast(in CaiRay ray, ref CaiHit hit);

    /// <summary>
    /// A world, with a method for each C function. A refused call throws <see cref="CaiException"/>.
    /// One thread at a time may use it.
    /// </summary>
    public sealed unsafe partial class CaiWorld : IDisposable
    {
        // The fields keep the delegates alive for as long as C may call them.
        private static readonly CaiNative.cai_raycast_fn RaycastEntry = OnRaycast;
        private static readonly CaiNative.cai_raycast_fn ShapeCastEntry = OnShapeCast;

        private readonly CaiRaycast raycast;
        private readonly CaiRaycast? shapeCast;
        private GCHandle self;
        private IntPtr handle;
        private ExceptionDispatchInfo? thrownByCallback;

        /// <summary>Makes an empty world. Settings start from <see cref="DefaultDesc"/>.</summary>
        public CaiWorld(CaiRaycast raycast, CaiWorldDesc? desc = null, CaiRaycast? shapeCast = null)
        {
            this.raycast = raycast ?? throw new ArgumentNullException(nameof(raycast));
            this.shapeCast = shapeCast;
            self = GCHandle.Alloc(this, GCHandleType.Weak);
            CaiMessage failure = default;
            CaiWorldDesc settings = WithCallbacks(desc ?? DefaultDesc());
            settings.Failure = (IntPtr)(&failure);
            IntPtr made;
            CaiResultCode result = CaiNative.cai_world_create(&settings, &made);
            if (result != CaiResultCode.Ok)
            {
                throw new CaiException(result, failure.Text);
            }
            handle = made;
        }

        /// <summary>Frees a world that was never disposed.</summary>
        ~CaiWorld()
        {
            Release();
        }

        /// <summary>The <c>cai_world *</c>, for <see cref="CaiNative"/>.</summary>
        public IntPtr Handle => handle != IntPtr.Zero ? handle : throw new ObjectDisposedException(nameof(CaiWorld));

        /// <summary>A world's default settings.</summary>
        public static CaiWorldDesc DefaultDesc()
        {
            CaiWorldDesc desc;
            CaiResultCode result = CaiNative.cai_world_desc_init(&desc, (uint)sizeof(CaiWorldDesc));
            return result == CaiResultCode.Ok ? desc : throw new CaiException(result, "the native library is too old");
        }

        /// <summary>Changes the settings. The world keeps its raycast and shape cast.</summary>
        public void SetDesc(CaiWorldDesc desc)
        {
            CaiWorldDesc settings = WithCallbacks(desc);
            Check(CaiNative.cai_world_set_desc(Handle, &settings));
        }

        /// <summary>A snapshot in a new array.</summary>
        public byte[] Save()
        {
            byte[] snapshot = new byte[Save(Span<byte>.Empty)];
            Save(snapshot);
            return snapshot;
        }

        /// <summary>Frees the world and all in it.</summary>
        public void Dispose()
        {
            Check(Release());
            GC.SuppressFinalize(this);
        }

        private CaiResultCode Release()
        {
            CaiResultCode result = handle == IntPtr.Zero ? CaiResultCode.Ok : CaiNative.cai_world_destroy(handle);
            if (result == CaiResultCode.Ok && self.IsAllocated)
            {
                handle = IntPtr.Zero;
                self.Free();
            }
            return result;
        }

        private CaiWorldDesc WithCallbacks(CaiWorldDesc desc)
        {
            desc.Raycast = Marshal.GetFunctionPointerForDelegate(RaycastEntry);
            desc.ShapeCast = shapeCast == null ? IntPtr.Zero : Marshal.GetFunctionPointerForDelegate(ShapeCastEntry);
            desc.RaycastUser = desc.ShapeCastUser = GCHandle.ToIntPtr(self);
            return desc;
        }

        // Using `this` after the native call also holds the finaliser off during it.
        private void Check(CaiResultCode result)
        {
            if (thrownByCallback is { } thrown)
            {
                thrownByCallback = null;
                thrown.Throw();
            }
            if (result != CaiResultCode.Ok)
            {
                throw new CaiException(result, CaiNative.cai_world_get_error(handle));
            }
        }

        private static int SameLength(int expected, int length, string name)
        {
            return length == expected
                ? length
                : throw new ArgumentException($"{name} has {length} elements, and must have {expected}", name);
        }

        [MonoPInvokeCallback(typeof(CaiNative.cai_raycast_fn))]
        private static void OnRaycast(void* user, CaiRay* ray, CaiHit* hit)
        {
            CaiWorld world = WorldOf(user);
            world.Answer(world.raycast, ray, hit);
        }

        [MonoPInvokeCallback(typeof(CaiNative.cai_raycast_fn))]
        private static void OnShapeCast(void* user, CaiRay* ray, CaiHit* hit)
        {
            CaiWorld world = WorldOf(user);
            world.Answer(world.shapeCast!, ray, hit);
        }

        private static CaiWorld WorldOf(void* user)
        {
            return (CaiWorld)GCHandle.FromIntPtr((IntPtr)user).Target;
        }

        // An exception must not unwind through C. Creatures wait for the rest of the call, and Check throws it.
        private void Answer(CaiRaycast cast, CaiRay* ray, CaiHit* hit)
        {
            try
            {
                if (thrownByCallback == null)
                {
                    cast(in *ray, ref *hit);
                    return;
                }
            }
            catch (Exception exception)
            {
                thrownByCallback = ExceptionDispatchInfo.Capture(exception);
            }
            hit->Status = CaiHitStatus.Unavailable;
        }
    }
}
